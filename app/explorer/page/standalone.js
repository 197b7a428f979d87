// Plays the games that `omegaboard standalone` put into the file.
import { Board } from "./board.js";
import { distance, pointOf } from "./camera.js";
import { readScenery } from "./painter.js";
import { showChoices, showCountdown, showMoves, showTree, showValue } from "./panels.js";
import { Stage } from "./stage.js";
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
const stage = new Stage(board);
let line = [{ node: stored(0), name: "" }];
const current = () => line.at(-1)?.node ?? stored(0);

/** Shows the panels, and gives what the board is to show. @returns {import("./stage.js").Shot} */
function showLine() {
  const { state, value, scenery, rests } = current();
  const values = line.map(({ node }) => node.value);
  const isYours = state.turn === "Black";
  showValue(value, state);
  showCountdown(values);
  showChoices(state, isYours, (choice) => choose(choice ? state.choices.indexOf(choice) : 0));
  if (!state.over && state.choices.length === 0)
    byId("prompt").textContent = "This file has no moves from here.";
  const names = line.slice(1).map(({ name }) => name);
  showMoves(names, names.length, stored(0).state.turn, values, goBack);
  showTree(state);
  field("undo").disabled = line.length === 1;
  const draw = () => {
    board.picture.scenery = readScenery(scenery);
    board.picture.rests = rests.map((rest) => ({ at: pointOf(rest), text: rest[2] }));
  };
  return { state, isYours, draw };
}

/** @param {number} index */
function choose(index, isReply = false) {
  const name = current().state.choices[index]?.name;
  if (name === undefined) return;
  line = [...line, { node: stored(current().firstChild + index), name }];
  stage.play(showLine(), isReply);
  if (current().state.turn === "Red") choose(0, true);
}

/** @param {number} made */
function goBack(made) {
  line = line.slice(0, made + 1);
  stage.visit(showLine());
}

/** @param {Point} square @param {Point} [mark] */
board.onClick = (square, mark) => {
  choose(current().state.choices.findIndex(({ to }) => to && distance(pointOf(to), mark ?? square) === 0n));
};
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
stage.open(showLine());
