// The panels that the explorer and a stand-alone file share. They put the library's answers into words.
import { byId, clipped, element, shortened, showButtons, typeset, valueText } from "./text.js";

/** @import { Choice, Side, State, Value } from "./types.js" */

/** A long game shows so many of its moves, and of its values. */
const MOVES_SHOWN = 200;
const VALUES_SHOWN = 14;

/** @param {Value} value @param {State} state */
function meaningOf(value, state) {
  const text = shortened(value.atLeast);
  if (state.over) return `${state.turn} has no move, and has lost.`;
  switch (value.kind) {
    case "finite":
      return `Red wins within ${text} ${text === "1" ? "move" : "moves"}, whatever Black does.`;
    case "infinite":
      return "Red wins, but no number bounds how long Black can last.";
    case "bounds":
      return value.atMost
        ? "Red wins. Only these bounds on the value are proved."
        : "Whether Red can force a win is not known. A bound holds if Red can.";
    case "none":
      if (value.forBlack?.atMost) return `Black wins. The value for Black is ${valueText(value.forBlack)}.`;
      return value.forBlack?.kind === "none"
        ? "It is a draw: neither side can force a win."
        : "Red cannot force a win. Whether Black can is not known.";
  }
}

/** @param {Value | undefined} value @param {State} state @param {string} pending */
export function showValue(value, state, pending = "Working it out…") {
  const text = value ? valueText(value) : "…";
  byId("value").replaceChildren(...typeset(text.length > 24 ? clipped(shortened(text), 200) : text));
  byId("value").title = clipped(text, 2000);
  byId("value").className = byId("value").textContent.length > 9 ? "long" : "";
  byId("meaning").textContent = value ? meaningOf(value, state) : pending;
  const lead =
    value?.kind === "bounds" ? "What stood in the way:" : value?.kind === "none" ? "Why:" : "Proved by";
  byId("reason").textContent = value ? `${lead} ${value.reason}.` : "";
  byId("setting").textContent =
    `Rules: ${state.rules}.` +
    (state.construction ? ` Construction ${state.construction}: ${state.credit}.` : "") +
    (state.foreignRules ? " It was not made for these rules, so the value need not be the tree's rank." : "");
}

/** The values so far, each once while it lasts. @param {(Value | undefined)[]} values */
export function showCountdown(values) {
  const texts = values
    .map((value) => (value ? valueText(value) : "…"))
    .filter((text, index, all) => text !== all[index - 1])
    .map((text) => clipped(shortened(text), 30));
  if (texts.length > VALUES_SHOWN) texts.splice(3, texts.length - VALUES_SHOWN, "…");
  byId("countdown").replaceChildren(
    ...(texts.length > 1 ? texts : []).map((text) => element("li", "", ...typeset(text))),
  );
  byId("countdown").scrollLeft = byId("countdown").scrollWidth;
}

/** @param {State} state */
export const isForced = ({ complete, choices }) => complete && choices.length === 1;

/** @param {Choice} choice */
function labelOf({ offshoot, option, name, to }) {
  if (option !== undefined) return `Option ${option}`;
  return offshoot ?? (to ? clipped(shortened(name), 30) : "Jump for ever");
}

/**
 * @param {State} state
 * @param {boolean} isYours
 * @param {(choice: Choice | null) => unknown} choose  Given null for the one button of a turn without a choice.
 */
export function showChoices(state, isYours, choose) {
  const { turn, choices } = state;
  let prompt = `${turn} to move.`;
  if (state.over) prompt = `${turn === "Red" ? "Black" : "Red"} has won.`;
  else if (isYours && isForced(state)) prompt = `${turn} has only one move.`;
  else if (isYours && choices.some((choice) => choice.offshoot)) prompt = "Your move: choose an offshoot.";
  else if (isYours && choices.some((choice) => choice.option !== undefined))
    prompt = "Your move: choose an option.";
  else if (isYours) prompt = `${turn}: click a piece, then where it goes.`;
  byId("prompt").textContent = prompt;
  if (choices.length > 0 && (!isYours || isForced(state))) {
    const label = [isYours ? "Make the move" : `Let ${turn} move`];
    return showButtons("choices", [{ label, className: "choice", run: () => choose(null) }]);
  }
  showButtons(
    "choices",
    choices
      .toSorted((one, other) => (one.option ?? 0) - (other.option ?? 0))
      .map((choice) => ({
        label: [labelOf(choice)],
        className: choice.offshoot || choice.option !== undefined ? "choice" : "",
        title: clipped(choice.name, 200),
        // The second half of a double click would choose in the next position.
        run: (event) => event.detail > 1 || choose(choice),
      })),
  );
}

/** Who is to move after so many moves. @param {number} made @param {Side} first */
export const sideAfter = (made, first) => ((made % 2 === 0) === (first === "Black") ? "Black" : "Red");

/**
 * @param {string[]} moves  With those that were taken back.
 * @param {number} made
 * @param {Side} firstTurn
 * @param {(Value | undefined)[]} values  Of each position.
 * @param {(made: number) => unknown} goTo
 */
export function showMoves(moves, made, firstTurn, values, goTo) {
  const first = Math.max(0, made - MOVES_SHOWN);
  const list = byId("moves");
  const wasAt = list.querySelector("[aria-current=true] .number")?.textContent;
  showButtons(
    "moves",
    moves.slice(first, made + MOVES_SHOWN).map((name, offset) => {
      const number = first + offset + 1;
      const side = sideAfter(number - 1, firstTurn);
      const value = values[number];
      return {
        label: [
          element("span", "number", `${number}.`),
          element("span", side, side),
          element("span", "name", clipped(shortened(name), 44)),
          element("b", "", value ? clipped(shortened(valueText(value)), 20) : ""),
        ],
        className: number > made ? "undone" : "",
        isCurrent: number === made,
        run: () => goTo(number),
      };
    }),
  );
  const current = list.querySelector("[aria-current=true]");
  if (current instanceof HTMLElement && wasAt !== `${made}.`)
    list.scrollTop = current.offsetTop - list.clientHeight / 2;
}

/** The last few nodes of the way down, each with its first children. @param {State} state */
export function showTree({ tree }) {
  byId("tree-panel").hidden = !tree?.top;
  if (!tree?.top) return;
  const node = (/** @type {string} */ rank, /** @type {string} */ kind, /** @type {string} */ caption) =>
    element(
      "span",
      `node ${kind}`,
      element("small", "", caption),
      element("span", "", ...typeset(clipped(shortened(rank), 24))),
    );
  const kindAt = (/** @type {number} */ level) => (level === tree.levels.length - 1 ? "current" : "passed");
  const rows = tree.levels.map(({ children, more, red: areOptions }, level) =>
    element(
      "div",
      children.length > 0 ? "level" : "",
      ...children.map(({ rank, entered, number, red }) =>
        node(
          rank,
          `${entered ? kindAt(level + 1) : ""} ${red ? "reds" : ""}`,
          `${areOptions ? "option " : "#"}${shortened(number)}`,
        ),
      ),
      more ? "…" : "",
    ),
  );
  const top = node(
    tree.top,
    `${kindAt(0)} ${tree.levels[0]?.red ? "reds" : ""}`,
    tree.depth === "0" ? "root" : `depth ${shortened(tree.depth)}`,
  );
  byId("tree").replaceChildren(element("div", "level", top), ...rows);
  // An offshoot beyond the first few stands last in its row.
  byId("tree").scrollLeft = tree.levels.some(({ children }) => children.at(-1)?.entered)
    ? byId("tree").scrollWidth
    : 0;
}
