// Plays the games that `omegaboard standalone` put into the file.
import { Board } from "./board.js";
import { distance, pointOf } from "./camera.js";
import { readScenery } from "./painter.js";
import { showChoices, showCountdown, showMoves, showTree, showValue } from "./panels.js";
import { byId, field } from "./text.js";

/** @import { Point } from "./types.js" */
/**
 * @typedef {object} Stored  The position after choice i is number firstChild + i.
 * @property {import("./types.js").State} state
 * @property {import("./types.js").Value} value
 * @property {import("./types.js").Scenery} scenery
 * @property {import("./types.js").Marked[]} rests
 * @property {number} firstChild
 */

/** @type {{ breadth: number, jumping: string, rules: string, definition: string, nodes: Stored[] }} */
const games = JSON.parse(byId("games").textContent ?? "");
const stored = (/** @type {number} */ number) => /** @type {Stored} */ (games.nodes[number]);
const board = new Board();
let line = [{ node: stored(0), name: "" }];
const current = () => line.at(-1)?.node ?? stored(0);

function showLine() {
  const { state, value, scenery, rests } = current();
  const values = line.map(({ node }) => node.value);
  board.show(state, true);
  board.picture.scenery = readScenery(scenery);
  board.picture.rests = rests.map((rest) => ({ at: pointOf(rest), text: rest[2] }));
  showValue(value, state);
  showCountdown(values);
  showChoices(state, (_, index) => void choose(index), state.turn === "Black");
  if (!state.over && state.choices.length === 0)
    byId("prompt").textContent = "This file has no moves from here.";
  const names = line.slice(1).map(({ name }) => name);
  showMoves(names, names.length, stored(0).state.turn, values, goBack);
  showTree(state);
  field("reply").hidden = state.turn === "Black" || state.choices.length === 0;
  field("undo").disabled = line.length === 1;
}

/** @param {number} index */
async function choose(index) {
  const before = line;
  const name = current().state.choices[index]?.name;
  if (name === undefined) return;
  const node = stored(current().firstChild + index);
  if (node.state.last) await board.animate(node.state.last);
  if (line !== before) return;
  const after = (line = [...line, { node, name }]);
  showLine();
  await board.follow(node.state.choices.length > 2);
  if (line === after && node.state.turn === "Red") await choose(0);
}

/** @param {number} made */
function goBack(made) {
  line = line.slice(0, made + 1);
  showLine();
  void board.follow(true);
}

/** @param {Point} square @param {Point} [mark] */
board.onClick = (square, mark) => {
  void choose(
    current().state.choices.findIndex(({ to }) => to && distance(pointOf(to), mark ?? square) === 0n),
  );
};
byId("reply").addEventListener("click", () => void choose(0));
byId("restart").addEventListener("click", () => goBack(0));
byId("undo").addEventListener("click", () => {
  goBack(
    Math.max(
      0,
      line.slice(0, -1).findLastIndex(({ node }) => node.state.turn === "Black"),
    ),
  );
});
byId("breadth").textContent = String(games.breadth);
byId("jumping").textContent = games.jumping;
byId("all-rules").textContent = games.rules;
byId("definition").textContent = games.definition;
showLine();
board.jumpToAction();
