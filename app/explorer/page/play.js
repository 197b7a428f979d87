// The tab Play, the value above it, and clicks on the board that make moves.
import { areaOf, distance, pointOf, pointText } from "./camera.js";
import { ask } from "./engine.js";
import { attempt, on, onSingleClick, tell } from "./notices.js";
import { isForced, showChoices, showCountdown, showMoves, showTree, showValue } from "./panels.js";
import { byId, field, shortened } from "./text.js";
import { EFFORT } from "./values.js";

/** @import { Fields } from "./engine.js" */
/** @import { Session } from "./session.js" */
/** @import { Values } from "./values.js" */
/** @import { Choice, PlayState, Point, Value } from "./types.js" */

/** The letter of the piece that is drawn on a square. @param {Session} session @param {Point} square */
function pieceAt({ board }, square) {
  const { detailed, pieces = [] } = board.picture.scenery ?? {};
  if (!detailed) return undefined;
  const [across, up] = [Number(square.x - detailed.low.x), Number(square.y - detailed.low.y)];
  return pieces.find(([x, y]) => x === across && y === up)?.[2];
}

/** @param {Session} session @param {Point} square @param {Point | undefined} mark @param {boolean} isLabel */
export async function playOn(session, square, mark, isLabel) {
  const { state, board } = session;
  if (!state || state.over) return;
  const { selected } = board.picture;
  const isOwn = !isLabel && pieceAt(session, square)?.toUpperCase() === state.turn[0];
  const isExact = selected && !isLabel && board.camera.scale >= 12;
  const to = isExact ? square : (mark ?? (selected && square));
  board.picture.selected = isOwn && !(selected && distance(selected, square) === 0n) ? square : null;
  board.redraw();
  if (!to || isOwn) return;
  const offshoot = state.choices.find(
    (one) => one.offshoot && one.to && distance(pointOf(one.to), to) === 0n,
  );
  /** @type {Fields} */
  const wish = offshoot
    ? { text: offshoot.name }
    : { to: pointText(to), ...(selected && { from: pointText(selected) }) };
  await session.move((now) => (now === state ? wish : null));
}

/** Says so if there is no best move, or none that is proved. @param {PlayState} state @param {Value} value */
function bestMove(state, value) {
  if (isForced(state)) return {};
  if (state.turn === "Black" && value.limit) {
    tell("There is no best move: whichever Black makes, another lasts longer. Choose any offshoot.");
    return null;
  }
  if (value.kind === "bounds") tell("No move is proved to be best here. This is the most promising one.");
  if (value.kind === "none" && state.turn === "Red")
    tell("No move wins for Red. This is the most stubborn one.");
  return {};
}

/** The `window` line, or the offshoot, that "Go there" means. @param {string} typed */
function placeOf(typed) {
  const [, word = "", rest = ""] = /^\s*(square|subtree|offshoot)?\s*(.*)$/is.exec(typed) ?? [];
  const kind = word.toLowerCase() || (rest.includes(",") ? "square" : "subtree");
  return kind === "square" ? `around ${rest} 10` : `${kind} ${rest}`;
}

/** @param {Session} session @param {Values} values */
function listen(session, values) {
  onSingleClick("finish", () => (session.isPlayingOut ? session.stopComputer() : session.playOut()));
  on("best", "click", () =>
    session.move(async (state) => {
      const known = values.known[session.place.made];
      return bestMove(state, known ?? (await ask("value", session.game, "Working out the value")));
    }),
  );
  on("skip", "click", () => session.move((state) => (state.chain ? { text: "skip" } : null)));
  on("undo", "click", () => session.undo());
  on("redo", "click", () => session.redo());
  on("side", "change", () =>
    session.adjust({ side: /** @type {import("./place.js").Place["side"]} */ (field("side").value) }),
  );
  on("harder", "click", () => values.workOut(session.place, EFFORT.hard));
  on("typed", "submit", async () => {
    const text = field("move-text").value.trim();
    // A move by its squares has the word "to" or "x", or begins with a word of its own.
    const isNumber = /^[\d(]/.test(text) && !/to|x|repeat/i.test(text);
    field("move-text").value = "";
    await session
      .move(() => (text ? { text: isNumber ? `offshoot ${text}` : text } : null))
      .catch((error) => {
        field("move-text").value ||= text;
        throw error;
      });
  });
  on("go", "submit", async () => {
    const text = placeOf(field("place").value);
    await session.settled();
    await session.board.flyTo(areaOf(await ask("locate", { ...session.game, text }, "Finding the place")));
  });
}

/** @param {Session} session @param {PlayState} state */
function showControls(session, state) {
  const { place } = session;
  field("side").value = place.side;
  field("undo").disabled = place.made === 0;
  field("redo").disabled = place.made === place.moves.length;
  field("best").disabled = field("finish").disabled = state.over;
  byId("finish").textContent = session.isPlayingOut ? "Stop" : "Play out";
  // While the computer replies the user's buttons stay, and a click on one waits its turn.
  if (place.reply && byId("choices").hasChildNodes()) {
    byId("prompt").textContent = `${state.turn} is replying…`;
    return;
  }
  /** @param {Choice | null} choice @param {PlayState} now @returns {Fields | null} */
  const wishOf = (choice, now) => {
    if (choice) return now === state ? { text: choice.name } : null;
    if (session.plays(now.turn) && !isForced(now)) return null;
    const { line, moves, made } = session.place;
    return line && moves[made] ? { text: moves[made] } : {};
  };
  showChoices(state, session.plays(state.turn), (choice) =>
    attempt(() => session.move((now) => wishOf(choice, now))),
  );
  showTree(state);
  field("skip").hidden = !state.chain;
  field("skip").textContent = `Skip ${shortened(state.chain ?? "")} moves`;
}

/** @param {Session} session @param {Values} values */
function showValues(session, values) {
  const { known, trouble } = values;
  const { state, place } = session;
  if (!state) return;
  const value = known[place.made];
  showValue(value, state, trouble || undefined);
  const slip = values.winLostAt(place.made);
  if (slip && value?.kind === "none") byId("meaning").prepend(`Move ${slip} gave up Red's win. `);
  showCountdown(Array.from({ length: place.made + 1 }, (_, count) => known[count]));
  showMoves(place.moves, place.made, state.firstTurn, known, (count) => attempt(() => session.goTo(count)));
  field("harder").hidden = value ? value.kind !== "bounds" || value.effort === EFFORT.hard : !trouble;
}

/** @param {Session} session @param {Values} values */
export function setUpPlay(session, values) {
  listen(session, values);
  values.addEventListener("change", () => showValues(session, values));
  session.addEventListener("change", () => {
    if (!session.state) return;
    values.follow(session.place);
    showControls(session, session.state);
    showValues(session, values);
  });
}
