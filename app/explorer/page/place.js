// A place is all that the page knows besides the view: a game, how far it has been played, and how it is
// looked at. It is never changed, only replaced, and the address holds the whole of it.

/** @import { Game, Side } from "./types.js" */
/**
 * @typedef {object} Place
 * @property {string} start  A position file.
 * @property {string[]} moves  With those that were taken back.
 * @property {number} made
 * @property {Side | "both"} side  What the user plays.
 * @property {number} guide  The step of the guided start, or 0.
 * @property {number[]} edits  The length of `start` before each edit.
 * @property {boolean} reply  The user has moved, and the computer has yet to.
 * @property {boolean} line  The moves are a verdict's, and are stepped through one by one.
 * @property {boolean} outline  The outline is shown beside the board.
 */

/** Browsers refuse much longer addresses. A longer game is kept in the history entry alone. */
const LONGEST_ADDRESS = 500_000;
const FLAGS = /** @type {const} */ (["reply", "line", "outline"]);

/** @type {Place} */
export const NOWHERE = {
  start: "",
  moves: [],
  made: 0,
  side: "Black",
  guide: 0,
  edits: [],
  reply: false,
  line: false,
  outline: false,
};

/** What a request needs to know. @param {Place} place @returns {Game} */
export const gameOf = ({ start, moves, made }) => ({ start, moves: moves.slice(0, made) });

/** @param {Game} one @param {Game} other */
export const isSameGame = (one, other) =>
  one.start === other.start && one.moves.join(";") === other.moves.join(";");

/** A new game, for the same player. @param {Place} place @param {Game} game @returns {Place} */
export const withGame = ({ side, outline }, { start, moves }) => ({
  ...NOWHERE,
  side,
  outline,
  start,
  moves,
  made: moves.length,
});

/** An edit adds the game's moves to its file, and then one line. @param {Place} place @returns {Place} */
export function beforeEdit(place) {
  const length = place.edits.at(-1);
  if (length === undefined) return place;
  const added = place.start.slice(length).split("\n").slice(0, -2).filter(Boolean);
  const game = { start: place.start.slice(0, length), moves: added.map((line) => line.replace("move ", "")) };
  return { ...withGame(place, game), edits: place.edits.slice(0, -1) };
}

/** @param {Place} place @param {string} view */
export function placeText(place, view = "") {
  const { start, side, moves, made, guide, edits } = place;
  const saved = new URLSearchParams({ position: start, side, view });
  if (moves.length > 0) saved.set("moves", moves.join(";"));
  if (made < moves.length) saved.set("made", String(made));
  if (guide) saved.set("guide", String(guide));
  if (edits.length > 0) saved.set("edits", edits.join(";"));
  for (const flag of FLAGS) if (place[flag]) saved.set(flag, "1");
  return saved.toString();
}

/** @param {Place} place @param {string} view @param {boolean} isNew  Whether Back is to return from it. */
export function writeAddress(place, view, isNew) {
  const text = placeText(place, view);
  const entry = isNew ? "pushState" : "replaceState";
  if (text.length > LONGEST_ADDRESS) history[entry](text, "", location.pathname);
  else history[entry](null, "", `#${text}`);
}

/** @returns {{ place: Place, view: string } | null} */
export function readAddress() {
  const saved = new URLSearchParams(location.hash.slice(1) || (history.state ?? ""));
  const start = saved.get("position");
  if (start === null) return null;
  const moves = saved.get("moves")?.split(";") ?? [];
  const made = parseInt(saved.get("made") ?? String(moves.length)) || 0;
  const side = saved.get("side");
  /** @type {Place} */
  const place = {
    ...NOWHERE,
    start,
    moves,
    made: Math.min(moves.length, Math.max(0, made)),
    side: side === "Red" || side === "both" ? side : "Black",
    guide: Number(saved.get("guide")) || 0,
    edits: saved.get("edits")?.split(";").map(Number) ?? [],
  };
  for (const flag of FLAGS) place[flag] = saved.has(flag);
  return { place, view: saved.get("view") ?? "" };
}
