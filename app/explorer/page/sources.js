// The ordinal box and the tabs New and Edit. Their menus describe the position on the board, so a choice in
// one takes effect at once.
import { pointText } from "./camera.js";
import { ask } from "./engine.js";
import { on } from "./notices.js";
import { byId, field } from "./text.js";

/** @import { Session } from "./session.js" */

const LARGEST_FILE = 4 << 20;
const OWN_CONSTRUCTION = "own";

/** The boxes in which the user has typed something that is not built yet. @type {Set<string>} */
const drafts = new Set();

/** @param {Session} session @param {string} kind @param {string} text */
async function generate(session, kind, text) {
  const box = kind === "ordinal" ? "ordinal" : "tree-text";
  const [rules = "", construction = "", layout = ""] = ["rules", "construction", "layout"].map(
    (id) => field(id).value,
  );
  const endless = String(field("endless").checked);
  await session.open({
    kind,
    text,
    rules,
    construction: construction.replace(OWN_CONSTRUCTION, ""),
    layout,
    endless,
  });
  if (field(box).value === text) drafts.delete(box);
  describe(session);
}

/** Builds the position's tree again, as the menus now say. @param {Session} session @param {string} menu */
function rebuild(session, menu) {
  const tree = session.state?.origin.tree;
  const typed = field("ordinal").value;
  if (drafts.has("ordinal") && typed.trim()) return generate(session, "ordinal", typed);
  if (menu === "rules" && (!tree || tree.edited || field("construction").value === OWN_CONSTRUCTION)) {
    return changeRules(session, menu);
  }
  return tree && generate(session, tree.kind, tree.text);
}

/** @param {Session} session @param {string} menu */
function changeRules(session, menu) {
  const text = `rules ${field(menu).value}`;
  return session.edit(() => ({ text }));
}

/** @param {Session} session */
async function openFile(session) {
  const file = field("file").files?.[0];
  if (!file) return;
  const bytes = file.size <= LARGEST_FILE ? new Uint8Array(await file.arrayBuffer()) : null;
  field("file").value = "";
  if (!bytes) throw new Error("The explorer opens files of at most 4 MB.");
  // Some editors save UTF-16, and say so in the first byte.
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  await session.open({ kind: "file", text: new TextDecoder(encoding).decode(bytes) });
}

/** @param {Session} session */
function describe({ state, place }) {
  if (!state) return;
  const { tree, example } = state.origin;
  field("rules").value = field("edit-rules").value = state.rules;
  field("example").value = example;
  field("undo-edit").disabled = place.edits.length === 0;
  if (!drafts.has("ordinal"))
    field("ordinal").value = tree?.kind === "ordinal" && !tree.edited ? tree.text : "";
  if (!drafts.has("tree-text") && tree?.kind === "tree")
    field("tree-text").value = tree.text.replace(/^ {2}/gm, "");
  // Without a tree these two are only for the next one that is built.
  if (!tree) return;
  field("layout").value = tree.layout;
  field("construction").value = tree.construction;
  if (field("construction").value !== tree.construction) field("construction").value = OWN_CONSTRUCTION;
}

/** @param {Session} session @param {import("./types.js").Point} square */
export function editOn(session, square) {
  if (session.scenery.kind !== "pieces") throw new Error("Zoom in until you see the squares.");
  const text = /** @type {HTMLInputElement} */ (document.querySelector("[name=tool]:checked")).value;
  return session.edit(() => ({ text, to: pointText(square) }));
}

/** @param {Session} session */
export async function setUpSources(session) {
  on("ordinal-form", "submit", () => generate(session, "ordinal", field("ordinal").value));
  on("tree-build", "click", () => generate(session, "tree", field("tree-text").value));
  for (const id of ["ordinal", "tree-text"]) byId(id).addEventListener("input", () => drafts.add(id));
  for (const id of ["rules", "construction", "layout"]) on(id, "change", () => rebuild(session, id));
  on("example", "change", () => session.open({ kind: "example", text: field("example").value }));
  on("file", "change", () => openFile(session));
  on("empty", "click", () => session.open({ kind: "file", text: "omegaboard 1\n" }));
  on("swap-turn", "click", () =>
    session.edit(({ turn }) => ({ text: `turn ${turn === "Red" ? "black" : "red"}` })),
  );
  on("edit-rules", "change", () => changeRules(session, "edit-rules"));
  on("undo-edit", "click", () => session.undoEdit());
  on("line-form", "submit", () => {
    const text = field("line").value;
    return session.edit(() => ({ text }));
  });
  let { state } = session;
  session.addEventListener("change", () => {
    // An ordinal that was typed and left would seem to name the new position.
    if (state !== session.state && document.activeElement !== byId("ordinal")) drafts.delete("ordinal");
    state = session.state;
    // Until then a menu shows what the user has asked for.
    if (session.isIdle) describe(session);
  });
  /** @type {[string, string][]} */
  const examples = await ask("examples", {}, "Starting");
  byId("example").append(...examples.map(([name, summary]) => new Option(`${name}  ${summary}`, name)));
  describe(session);
}
