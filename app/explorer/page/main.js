// Ties the page's controls to the session.
import { areaOf, areaText, distance, pointText } from "./camera.js";
import { openStep, setUpGuide } from "./guide.js";
import { ask, request } from "./server.js";
import { Session, attempt, tell } from "./session.js";
import { button, byId, element, field } from "./text.js";

/** @import { Opened, Point, Verification } from "./types.js" */

const LARGEST_FILE = 4 << 20;
const session = new Session();
const { board } = session;

/** @param {string} id @param {string} type @param {() => unknown} action */
function on(id, type, action) {
  byId(id).addEventListener(type, (event) => {
    if (type === "submit") event.preventDefault();
    void attempt(action);
  });
}

/** @param {string} kind @param {string} text */
const generate = (kind, text) =>
  session.open({
    kind,
    text,
    rules: field("rules").value,
    construction: field("construction").value,
    layout: field("layout").value,
  });

on("ordinal-form", "submit", () => generate("ordinal", field("ordinal").value));
on("ordinal-build", "click", () => generate("ordinal", field("ordinal").value));
on("tree-build", "click", () => generate("tree", field("tree-text").value));
on(
  "example",
  "change",
  () => field("example").value && session.open({ kind: "example", text: field("example").value }),
);
on("file", "change", async () => {
  const file = field("file").files?.[0];
  if (!file) return;
  const bytes = file.size <= LARGEST_FILE ? new Uint8Array(await file.arrayBuffer()) : null;
  field("file").value = "";
  if (!bytes) throw new Error("The explorer opens files of at most 4 MB.");
  // Some editors save UTF-16, and say so in the first byte.
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  await session.open({ kind: "file", text: new TextDecoder(encoding).decode(bytes) });
});

let isFinishing = false;
on("finish", "click", async () => {
  isFinishing = !isFinishing;
  if (!isFinishing) return;
  field("finish").textContent = "Stop";
  try {
    await session.move({}, () => isFinishing);
  } finally {
    isFinishing = false;
    field("finish").textContent = "Play out";
  }
});
on("best", "click", () => session.move({}));
on("skip", "click", () => session.move({ text: "skip" }));
on("undo", "click", () => session.undo());
on("redo", "click", () => session.redo());
on("side", "change", () => session.refresh());
on("harder", "click", () => session.evaluate("2000"));
on("typed", "submit", async () => {
  const text = field("move-text").value.trim();
  // A move by its squares has the word "to" or "x", or begins with a word of its own.
  const isNumber = /^[\d(]/.test(text) && !/to|x|repeat/i.test(text);
  await session.move({ text: isNumber ? `offshoot ${text}` : text });
  field("move-text").value = "";
});
on("go", "submit", async () => {
  const place = field("place").value.trim();
  const text = place.includes(",") ? `around ${place} 10` : `subtree ${place}`;
  await board.flyTo(areaOf(await ask("locate", { ...session.game, text }, "Finding the place")));
});

/** The letter of the piece that is drawn on a square. @param {Point} square */
function pieceAt(square) {
  const { detailed, pieces = [] } = board.picture.scenery ?? {};
  if (!detailed) return undefined;
  const [across, up] = [Number(square.x - detailed.low.x), Number(square.y - detailed.low.y)];
  return pieces.find(([x, y]) => x === across && y === up)?.[2];
}

/** @param {Point} square @param {Point | undefined} mark */
async function clickOn(square, mark) {
  const { state } = session;
  const { picture } = board;
  if (!byId("edit-panel").hidden) {
    if (session.scenery.kind !== "pieces") throw new Error("Zoom in until you see the squares.");
    const tool = /** @type {HTMLInputElement} */ (document.querySelector("[name=tool]:checked")).value;
    return session.edit(`${pieceAt(square) === tool ? "clear" : tool} ${pointText(square)}`);
  }
  if (!state || state.over) return;
  const { selected } = picture;
  const isOwn = pieceAt(square)?.toUpperCase() === state.turn[0];
  const to = selected && board.camera.scale >= 12 ? square : (mark ?? (selected && square));
  picture.selected = isOwn && !(selected && distance(selected, square) === 0n) ? square : null;
  board.redraw();
  if (to && !isOwn) await session.move({ to: pointText(to), ...(selected && { from: pointText(selected) }) });
}
/** @param {Point} square @param {Point} [mark] */
board.onClick = (square, mark) => attempt(() => clickOn(square, mark));
on("swap-turn", "click", () => session.edit(session.state?.turn === "Red" ? "turn black" : "turn red"));
on("apply-rules", "click", () => session.edit(`rules ${field("edit-rules").value}`));
on("line-form", "submit", () => session.edit(field("line").value));
on("empty", "click", () => session.open({ kind: "file", text: "omegaboard 1\n" }));
on("undo-edit", "click", () => history.back());

/** @param {string} name */
function showTab(name) {
  for (const tab of document.querySelectorAll("[role=tab]")) {
    tab.ariaSelected = String(tab.id === `${name}-tab`);
    byId(tab.id.replace("-tab", "-panel")).hidden = tab.id !== `${name}-tab`;
  }
}
for (const name of ["play", "new", "edit", "verify", "save"]) on(`${name}-tab`, "click", () => showTab(name));

/** @param {Opened | null | undefined} line @param {string} label */
function lineButton(line, label) {
  if (!line) return "";
  const enter = async () => {
    field("side").value = "both";
    await session.begin(line, { made: 0 });
    showTab("play");
    tell(`${line.reason}. Step through the line with Forward.`);
  };
  return button("primary", () => attempt(enter), label);
}

let verifying = new AbortController();
on("verify-form", "submit", async () => {
  verifying.abort();
  verifying = new AbortController();
  byId("verdict").replaceChildren();
  /** @type {Verification} */
  const result = await ask(
    "verify",
    { ...session.game, text: field("claim").value.trim() },
    "Verifying",
    verifying.signal,
  );
  const parts = result.evidence.map(({ kind, text }, index) => {
    const failure = result.failures[index];
    return element(
      "li",
      "",
      element("b", "", failure ? "failed" : kind),
      ` ${text} `,
      lineButton(failure, "Show"),
    );
  });
  byId("verdict").replaceChildren(
    element("p", "", element("b", "", result.verdict), `: ${result.statement}`),
    result.refutation?.moves.length ? lineButton(result.refutation, "Step through the refutation") : "",
    element("ul", "", ...parts),
  );
});
// A verdict is about one position.
session.addEventListener("change", () => {
  verifying.abort();
  byId("verdict").replaceChildren();
});

/** @param {string} operation @param {import("./server.js").Fields} fields @param {string} name */
async function save(operation, fields, name) {
  const link = element("a", "");
  link.href = URL.createObjectURL(await request(operation, { ...session.game, ...fields }, `Making ${name}`));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

on("save-position", "click", () => save("position", {}, "position.pos"));
on("save-record", "click", () => save("record", {}, "game.pos"));
for (const format of ["png", "svg", "pdf", "tikz"]) {
  on(`save-${format}`, "click", () => {
    const view = { window: areaText(board.camera.visible()), kind: session.scenery.kind };
    return save("diagram", { ...view, format }, `board.${format}`);
  });
}
on("save-standalone", "click", () => save("standalone", { breadth: field("breadth").value }, "game.html"));
for (const format of ["sheet", "key"]) {
  on(`save-${format}`, "click", () => {
    const [seed = "", count = "", kind = ""] = ["seed", "count", "exercise-kind"].map(
      (id) => field(id).value,
    );
    return save(
      "exercises",
      { seed, count, kind, format },
      `exercises-${seed}${format === "key" ? "-key" : ""}.pdf`,
    );
  });
}

byId("message-close").addEventListener("click", () => tell(""));
setUpGuide(session);
void attempt(async () => {
  /** @type {[string, string][]} */
  const examples = await ask("examples", {}, "Starting");
  byId("example").append(...examples.map(([name, summary]) => new Option(`${name}  ${summary}`, name)));
  if (await session.restore()) return;
  /** @type {string} */
  const text = await ask("first", {}, "Starting");
  await (text ? session.open({ kind: "file", text }) : openStep(session, 1));
});
