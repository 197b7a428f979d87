// Keeps the board supplied with what lies in view. Panning never waits for it.
import { areaText, distance, holds, pointOf } from "./camera.js";
import { LEAST_DETAILED_SCALE, readScenery } from "./painter.js";
import { ask, isCancelled } from "./server.js";

/** @import { Area, Game, Marked } from "./types.js" */

/** The server lists pieces for windows up to this side. */
const WIDEST_DETAILED = 1200n;

export class SceneryLoader {
  /** @type {Game | null} */
  #game = null;
  /** What was last asked for. @type {{ window: Area, zoom: number, kind: string } | null} */
  #asked = null;
  #isLoading = false;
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
    this.#controller.abort();
    this.#controller = new AbortController();
    this.#game = game;
    this.#asked = null;
    this.#isLoading = false;
    return this.update();
  }

  async update() {
    const { camera, picture } = this.board;
    const game = this.#game;
    if (!game || this.#isLoading || this.#isFresh()) return;
    const { signal } = this.#controller;
    const isNewGame = !this.#asked;
    const { window, kind } = (this.#asked = {
      window: camera.visible(this.#margin),
      zoom: camera.view.zoom,
      kind: this.kind,
    });
    this.#isLoading = true;
    this.#labels.abort();
    try {
      picture.scenery = readScenery(
        await ask("scenery", { ...game, kind, window: areaText(window) }, "Drawing", signal),
      );
      if (!picture.scenery.note) this.#label(game, window);
    } catch (error) {
      if (signal.aborted) return;
      const note = `This view is not drawn: ${isCancelled(error) ? "cancelled" : /** @type {Error} */ (error).message}`;
      const kept = isNewGame ? null : picture.scenery;
      picture.scenery = { window, detailed: null, pieces: [], loose: [], ladders: [], ...kept, note };
    }
    this.#isLoading = false;
    this.board.redraw();
    void this.update();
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
