// Keeps the board supplied with what lies in view. Panning never waits for it, and a newer view
// cancels an older one.
import { areaText, distance, holds, pointOf } from "./camera.js";
import { ask, isCancelled } from "./engine.js";
import { causeOf } from "./notices.js";
import { LEAST_DETAILED_SCALE, readScenery } from "./painter.js";

/** @import { Area, Game, Marked } from "./types.js" */

/** The server lists pieces for windows up to this side. */
const WIDEST_DETAILED = 1200n;
/** A view gets so many milliseconds before a newer one cancels it. Otherwise a moving camera would see none. */
const PATIENCE = 200;

export class SceneryLoader {
  /** @type {Game | null} */
  #game = null;
  /** The game whose scenery the board has. @type {Game | null} */
  #drawn = null;
  /** What was last asked for. @type {{ window: Area, zoom: number, kind: string } | null} */
  #asked = null;
  /** Whether a view is being drawn that is too young to cancel. */
  #isPatient = false;
  #controller = new AbortController();
  #labels = new AbortController();

  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.board = board;
  }

  /** Whether the view shows pieces or lines. */
  get kind() {
    const { camera } = this.board;
    const { low, high } = camera.visible(this.#margin);
    return camera.scale >= LEAST_DETAILED_SCALE && distance(low, high) < WIDEST_DETAILED ? "pieces" : "lines";
  }

  get #margin() {
    const { width, height } = this.board.camera;
    return Math.max(width, height) / 4;
  }

  /** Resolves when the view shows this game. @param {Game} game */
  setGame(game) {
    this.#game = game;
    this.#asked = null;
    this.#isPatient = false;
    return this.update();
  }

  async update() {
    const { camera, picture } = this.board;
    const game = this.#game;
    if (!game || this.#isPatient || this.#isFresh()) return;
    this.#controller.abort();
    this.#labels.abort();
    const { signal } = (this.#controller = new AbortController());
    const { window, kind } = (this.#asked = {
      window: camera.visible(this.#margin),
      zoom: camera.view.zoom,
      kind: this.kind,
    });
    const lookAgain = () => {
      if (signal.aborted) return;
      this.#isPatient = false;
      void this.update();
    };
    this.#isPatient = true;
    setTimeout(lookAgain, PATIENCE);
    try {
      picture.scenery = readScenery(
        await ask("scenery", { ...game, kind, window: areaText(window) }, "Drawing", signal),
      );
      this.#label(game, window);
    } catch (error) {
      if (signal.aborted) return;
      const note = `This view is not drawn: ${isCancelled(error) ? "cancelled" : causeOf(error)}`;
      const kept = this.#drawn === game ? picture.scenery : null;
      picture.scenery = { window, detailed: null, pieces: [], loose: [], ladders: [], ...kept, note };
    }
    this.#drawn = game;
    this.board.redraw();
    lookAgain();
  }

  #isFresh() {
    const { camera } = this.board;
    const { low, high } = camera.visible(this.#margin / 3);
    const asked = this.#asked;
    if (!asked || asked.kind !== this.kind || camera.view.zoom > asked.zoom + 1) return false;
    return holds(asked.window, low) && holds(asked.window, high);
  }

  /** Values come after the pieces, and only once the view stands still. @param {Game} game @param {Area} window */
  #label(game, window) {
    const { camera, picture } = this.board;
    const { signal } = (this.#labels = new AbortController());
    const spacing = String(distance(camera.squareAt(0, 0), camera.squareAt(camera.scale < 8 ? 70 : 20, 0)));
    setTimeout(async () => {
      /** @type {Marked[]} */
      const rests = await ask(
        "rests",
        { ...game, window: areaText(window), spacing },
        "Labelling",
        signal,
      ).catch(
        // The board is of use without its labels.
        () => [],
      );
      if (signal.aborted || game !== this.#game) return;
      picture.rests = rests.map((rest) => ({ at: pointOf(rest), text: rest[2] }));
      this.board.redraw();
    }, 150);
  }
}
