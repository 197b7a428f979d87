// Brings the board up to date with a game: it shows each move, and takes the camera to the action. The game
// never waits for this. Whatever interrupts an animation finds the board at the latest position.
import { areaAround, areaOf, holds, pointOf } from "./camera.js";
import { LEAST_DETAILED_SCALE } from "./painter.js";

/** @import { Board } from "./board.js" */
/** @import { Area, State } from "./types.js" */
/**
 * @typedef {object} Shot  A position to show.
 * @property {State} state
 * @property {boolean} isYours  Whether the user is to move.
 * @property {() => unknown} draw  Gives the board this position's scenery, perhaps after a while.
 */

/** The view of the action takes in so many of Black's offshoots, if pieces can still be seen in it. */
const OFFSHOOTS_FRAMED = 3;

/** @param {Shot} shot @returns {import("./painter.js").Mark[]} */
function targetsOf({ state, isYours }) {
  const choices = isYours && (state.turn === "Black" || state.complete) ? state.choices : [];
  return choices.flatMap(({ to, offshoot, option }) => {
    const name = offshoot ? `offshoot ${offshoot}` : option === undefined ? "" : `option ${option}`;
    const text = choices.length > 1 ? name : "";
    return to ? [{ at: pointOf(to), text }] : [];
  });
}

/** Red's two options lie two squares apart, so they need a close view. @param {Shot} shot */
const hasOptions = ({ state, isYours }) =>
  isYours && state.choices.some(({ option }) => option !== undefined);

export class Stage {
  /** Resolves when the last animation has ended. @type {Promise<void>} */
  played = Promise.resolve();

  /** @type {Shot | null} */
  #latest = null;
  /** @type {Shot | null} */
  #shown = null;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    board.isBehind = () => this.#latest !== this.#shown;
    board.onInterrupt = () => void (board.isBehind() && this.#latest && this.#put(this.#latest));
  }

  /** Shows a position at once, and leaves the view alone. @param {Shot} shot */
  cut(shot) {
    this.#latest = shot;
    this.board.jumpTo(this.board.destination.view);
  }

  /** Shows a position at once, in the view that an address gives, or else at its action. @param {Shot} shot */
  open(shot, view = "") {
    const camera = this.board.camera.at(this.board.camera.fitting(this.#actionOf(shot)));
    camera.restore(view);
    this.#latest = shot;
    this.board.picture.scenery = null;
    this.board.jumpTo(camera.view);
  }

  /** Shows a position at once, and flies to its action. @param {Shot} shot */
  visit(shot) {
    this.#latest = shot;
    void this.board.flyTo(this.#actionOf(shot));
  }

  /**
   * Shows the move that led to a position.
   * @param {Shot} shot @param {boolean} waits  Whether an earlier move is shown to its end first.
   */
  play(shot, waits) {
    const { board } = this;
    const move = shot.state.last;
    if (!move) return this.visit(shot);
    if (!waits) board.jumpTo(board.destination.view);
    const { signal, destination } = board;
    const path = move.path.map(pointOf);
    const isInSight = path.every((point) => holds(destination.visible(-10), point));
    const view =
      isInSight && this.#showsAll(shot) ? destination.view : destination.fitting(this.#actionOf(shot));
    this.#latest = shot;
    board.aimAt(view);
    this.played = this.played.then(async () => {
      if (!isInSight) await board.fly(board.camera.fitting(areaAround(path, 6n)), signal);
      const trail = { ...move, path, part: 0 };
      await board.during(BigInt(move.captures) > 2n ? 700 : 280, signal, (part) => {
        board.picture.trail = Object.assign(trail, { part: Math.min(part, 0.9999) });
      });
      if (signal.aborted) return;
      // The moving piece stays in the air until the new pieces have come. Lines are not waited for.
      const drawn = this.#put(shot, board.camera.scale >= LEAST_DETAILED_SCALE ? trail : null);
      if (board.picture.trail === trail) {
        await Promise.race([drawn, new Promise((resolve) => signal.addEventListener("abort", resolve))]);
      }
      await board.fly(view, signal);
    });
  }

  /** Whether the view is as good as any: the piece in play and where it can go are in it. @param {Shot} shot */
  #showsAll(shot) {
    const { destination } = this.board;
    const wanted = targetsOf(shot).map(({ at }) => at);
    const seen = destination.visible(-30);
    return (
      destination.scale >= (hasOptions(shot) ? 12 : 5) &&
      shot.state.choices.filter((choice) => choice.offshoot).length <= 2 &&
      [pointOf(shot.state.focus), ...wanted.slice(0, 2)].every((point) => holds(seen, point))
    );
  }

  /** @param {Shot} shot @returns {Area} */
  #actionOf(shot) {
    const { camera } = this.board;
    const focus = pointOf(shot.state.focus);
    if (hasOptions(shot)) return areaAround([focus], 9n);
    const frame = areaOf(shot.state.frame);
    const isDetailed = (/** @type {Area} */ area) =>
      camera.at(camera.fitting(area)).scale >= LEAST_DETAILED_SCALE;
    let area = isDetailed(frame) || shot.state.edges ? frame : areaAround([focus], 20n);
    for (const { at } of targetsOf(shot).slice(0, OFFSHOOTS_FRAMED)) {
      const near = areaAround([at], 2n);
      const wider = areaAround([area.low, area.high, near.low, near.high]);
      if (isDetailed(wider)) area = wider;
    }
    return area;
  }

  /** @param {Shot} shot @param {import("./painter.js").Picture["trail"]} inTheAir */
  async #put(shot, inTheAir = null) {
    const { board } = this;
    const { state } = shot;
    const trail = state.last && { ...state.last, path: state.last.path.map(pointOf), part: 1 };
    this.#shown = shot;
    board.action = this.#actionOf(shot);
    Object.assign(board.picture, {
      targets: targetsOf(shot),
      rests: [],
      selected: null,
      focus: state.over ? null : pointOf(state.focus),
      edges: state.edges && areaOf(state.edges),
      trail: inTheAir ?? trail,
    });
    board.redraw();
    await shot.draw();
    if (inTheAir && board.picture.trail === inTheAir) board.picture.trail = trail;
    board.redraw();
  }
}
