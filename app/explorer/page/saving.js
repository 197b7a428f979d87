// The tab Save.
import { areaText } from "./camera.js";
import { hasSingleFile, request, singleFileWith } from "./engine.js";
import { pngOf } from "./figures.js";
import { onSingleClick, tell } from "./notices.js";
import { byId, element, field } from "./text.js";

/** @import { Fields } from "./engine.js" */

/** @param {Blob} bytes @param {string} name */
function download(bytes, name) {
  const link = element("a", "");
  link.href = URL.createObjectURL(bytes);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {import("./session.js").Session} session */
export function setUpSaving(session) {
  /**
   * @param {string} id @param {string} operation @param {() => string} name @param {() => Fields} fields
   * @param {(bytes: Blob) => Blob | Promise<Blob>} convert
   */
  const offer = (id, operation, name, fields = () => ({}), convert = (bytes) => bytes) =>
    onSingleClick(id, async () => {
      await session.settled();
      const file = name();
      download(
        await convert(await request(operation, { ...session.game, ...fields() }, `Making ${file}`)),
        file,
      );
    });
  offer("save-position", "position", () => "position.pos");
  // A verdict's line is saved whole, however far it has been stepped through.
  const game = () => ({ moves: session.place.line ? session.place.moves : session.game.moves });
  for (const id of ["save-record", "line-save"]) offer(id, "record", () => "game.pos", game);
  for (const format of ["png", "svg", "pdf", "tikz"]) {
    const fields = () => ({
      window: areaText(session.board.camera.visible()),
      kind: field("figure-kind").value || session.scenery.kind,
      format: format === "png" ? "svg" : format,
    });
    const name = () => `${field("figure-kind").value || "board"}.${format}`;
    offer(`save-${format}`, "diagram", name, fields, format === "png" ? pngOf : undefined);
  }
  offer(
    "save-standalone",
    "standalone",
    () => "game.html",
    () => ({ breadth: field("breadth").value }),
  );
  byId("single-panel").hidden = !hasSingleFile;
  offer(
    "save-single",
    "record",
    () => "omegaboard.html",
    game,
    async (file) => singleFileWith(await file.text()),
  );
  for (const format of ["sheet", "key"]) {
    const name = () => `exercises-${field("seed").value}${format === "key" ? "-key" : ""}.pdf`;
    offer(`save-${format}`, "exercises", name, () => ({
      seed: field("seed").value,
      count: field("count").value,
      kind: field("exercise-kind").value,
      format,
    }));
  }
  onSingleClick("copy-link", async () => {
    await session.settled();
    if (!location.hash) throw new Error("This game is too long for a link. Save it as a file.");
    // Browsers offer the clipboard only to pages that come by https, or from this computer.
    if (!navigator.clipboard) return tell("The link is in the address bar: copy it from there.");
    await navigator.clipboard.writeText(location.href);
    tell("The link is copied. It holds the game and the view.");
  });
}
