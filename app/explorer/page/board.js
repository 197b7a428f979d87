// The board as a control: panning, zooming, clicks, and the camera's flights. It knows no game.
import { showBearings } from "./bearings.js";
import { Camera, areaAround, pointText, viewBetween } from "./camera.js";
import { Painter } from "./painter.js";
import { byId, shortened } from "./text.js";

/** @import { View } from "./camera.js" */
/** @import { Area, Point } from "./types.js" */

/** @type {Record<string, [number, number, number]>} Pixels right and down, and doublings. */
const KEYS = {
  ArrowLeft: [90, 0, 0],
  ArrowRight: [-90, 0, 0],
  ArrowUp: [0, 90, 0],
  ArrowDown: [0, -90, 0],
  "+": [0, 0, 0.6],
  "=": [0, 0, 0.6],
  "-": [0, 0, -0.6],
  PageUp: [0, 0, 10],
  PageDown: [0, 0, -10],
};

export class Board {
  camera = new Camera();
  /** @type {import("./painter.js").Picture} */
  picture = { scenery: null, rests: [], targets: [], selected: null, focus: null, edges: null, trail: null };
  /** Where Home goes. @type {Area} */
  action = areaAround([{ x: 0n, y: 0n }], 8n);
  /**
   * Given the square, the resting square or target that was probably meant, and whether its label was hit.
   * @type {(square: Point, mark: Point | undefined, isLabel: boolean) => unknown}
   */
  onClick = () => undefined;
  onViewChange = () => {};
  /** The camera has another destination. */
  onAim = () => {};
  onInterrupt = () => {};
  /** Whether the picture is of an earlier position than the game's. */
  isBehind = () => false;

  #canvas = /** @type {HTMLCanvasElement} */ (byId("board"));
  #painter = new Painter(
    /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d")),
    this.camera,
  );
  /** @type {Map<number, [number, number]>} */
  #pointers = new Map();
  #travelled = 0;
  #motion = new AbortController();
  #aim = this.camera.view;
  /** Whether the camera is on its way by a key or a button, so that another adds to it. */
  #isNudged = false;
  #isDue = false;
  /** Where the arrow at the edge leads. @type {Area | null} */
  #pointedAt = null;

  constructor() {
    const canvas = this.#canvas;
    this.#resize();
    new ResizeObserver(() => this.#resize()).observe(canvas);
    // Labels keep clear of the notices.
    new ResizeObserver(() => this.redraw()).observe(byId("notices"));
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.#travelled = this.#pointers.size > 0 || event.button !== 0 ? Infinity : 0;
      this.#pointers.set(event.pointerId, [event.offsetX, event.offsetY]);
    });
    canvas.addEventListener("pointermove", (event) => this.#drag(event));
    canvas.addEventListener("pointercancel", (event) => this.#pointers.delete(event.pointerId));
    canvas.addEventListener("pointerup", (event) => {
      if (this.#pointers.delete(event.pointerId) && this.#travelled < 6)
        this.#click(event.offsetX, event.offsetY);
    });
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    canvas.addEventListener("keydown", (event) => this.#key(event));
    byId("zoom-in").addEventListener("click", () => this.#nudge(0, 0, 1));
    byId("zoom-out").addEventListener("click", () => this.#nudge(0, 0, -1));
    byId("to-action").addEventListener("click", () => this.flyTo(this.action));
    byId("pointer").addEventListener("click", () => this.flyTo(this.#pointedAt ?? this.action));
  }

  /** The camera as it will be when it has come to rest. */
  get destination() {
    return this.camera.at(this.#aim);
  }

  /** Ends the animations that are under way, or waiting. */
  get signal() {
    return this.#motion.signal;
  }

  /** Draws at the next frame. */
  redraw() {
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame(() => {
      this.#isDue = false;
      this.#paint();
    });
  }

  /** @param {View} view */
  aimAt(view) {
    this.#aim = view;
    this.onAim();
  }

  /** @param {View} view */
  jumpTo(view) {
    this.camera.view = view;
    this.#interrupt(view);
    this.#moved();
  }

  /** @param {Area} area */
  flyTo(area) {
    this.#interrupt(this.camera.fitting(area));
    return this.fly(this.#aim, this.signal);
  }

  /** Zooms out until both places are near, crosses, and zooms in. @param {View} to @param {AbortSignal} signal */
  async fly(to, signal) {
    const from = this.camera.view;
    const zoom = this.camera.zoomToReach(to);
    const stops = zoom > Math.max(from.zoom, to.zoom) - 2 ? [to] : [{ ...from, zoom }, { ...to, zoom }, to];
    for (const stop of stops) {
      const doublings = Math.abs(stop.zoom - this.camera.view.zoom);
      const isStill = doublings < 0.01 && this.camera.view.x === stop.x && this.camera.view.y === stop.y;
      await this.#glide(stop, isStill ? 0 : Math.min(1000, 300 + 200 * Math.log1p(doublings)), signal);
    }
  }

  /** @param {number} milliseconds @param {AbortSignal} signal @param {(part: number) => void} step */
  async during(milliseconds, signal, step) {
    const start = performance.now();
    const isInstant = milliseconds === 0 || matchMedia("(prefers-reduced-motion: reduce)").matches;
    while (!signal.aborted) {
      const time = isInstant || document.hidden ? 1 : Math.min(1, (performance.now() - start) / milliseconds);
      step(time * time * (3 - 2 * time));
      this.redraw();
      if (time === 1) return;
      await new Promise(requestAnimationFrame);
    }
  }

  /** @param {View} aim */
  #interrupt(aim) {
    this.#motion.abort();
    this.#motion = new AbortController();
    this.#isNudged = false;
    this.aimAt(aim);
    this.onInterrupt();
  }

  /** @param {View} to @param {number} milliseconds @param {AbortSignal} signal */
  #glide(to, milliseconds, signal) {
    const from = this.camera.view;
    return this.during(milliseconds, signal, (part) => {
      this.camera.view = part === 1 ? to : viewBetween(from, to, part);
      this.onViewChange();
    });
  }

  #moved() {
    this.redraw();
    this.onViewChange();
  }

  /** @param {number} right @param {number} down @param {number} doublings */
  async #nudge(right, down, doublings) {
    const nudged = this.camera.at(this.#isNudged ? this.#aim : this.camera.view);
    nudged.pan(right, down);
    nudged.zoomBy(doublings);
    this.#interrupt(nudged.view);
    const { signal } = this;
    this.#isNudged = true;
    await this.#glide(nudged.view, 120, signal);
    this.#isNudged &&= signal.aborted;
  }

  #paint() {
    const { left, top } = this.#canvas.getBoundingClientRect();
    this.#pointedAt = showBearings(this.camera, this.picture, this.action);
    const covered = [...document.querySelectorAll("#zoom, #notices > *, #pointer, main footer")].map(
      (part) => {
        const box = part.getBoundingClientRect();
        return new DOMRect(box.left - left, box.top - top, box.width, box.height);
      },
    );
    this.#painter.paint(this.picture, covered);
  }

  #resize() {
    const canvas = this.#canvas;
    const wasFramed = String(this.destination) === String(this.camera.at(this.camera.fitting(this.action)));
    this.camera.width = Math.max(1, canvas.clientWidth);
    this.camera.height = Math.max(1, canvas.clientHeight);
    canvas.width = Math.round(this.camera.width * devicePixelRatio);
    canvas.height = Math.round(this.camera.height * devicePixelRatio);
    this.#painter.pen.scale(devicePixelRatio, devicePixelRatio);
    if (wasFramed) this.jumpTo(this.camera.fitting(this.action));
    this.#paint();
    this.#moved();
  }

  /** @param {PointerEvent} event */
  #drag({ pointerId, offsetX: x, offsetY: y }) {
    const before = this.#pointers.get(pointerId);
    byId("square").textContent = shortened(pointText(this.camera.squareAt(x, y)));
    if (!before) return;
    this.#pointers.set(pointerId, [x, y]);
    this.#travelled += Math.hypot(x - before[0], y - before[1]);
    if (this.#travelled < 6) return;
    const other = [...this.#pointers].find(([id]) => id !== pointerId)?.[1];
    if (other) {
      const apart = (/** @type {[number, number]} */ at) =>
        Math.hypot(at[0] - other[0], at[1] - other[1]) + 1;
      this.camera.pan((x - before[0]) / 2, (y - before[1]) / 2);
      this.camera.zoomBy(Math.log2(apart([x, y]) / apart(before)), (x + other[0]) / 2, (y + other[1]) / 2);
    } else {
      this.camera.pan(x - before[0], y - before[1]);
    }
    this.jumpTo(this.camera.view);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const pixels = (event.deltaY || event.deltaX) * (event.deltaMode === 0 ? 1 : 30);
    // A pinch on a touch pad comes as small turns of the wheel with Ctrl.
    this.camera.zoomBy(
      -pixels / (event.shiftKey ? 25 : event.ctrlKey ? 80 : 300),
      event.offsetX,
      event.offsetY,
    );
    this.jumpTo(this.camera.view);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const motion = KEYS[event.key];
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    if (motion) void this.#nudge(...motion);
    else if (event.key === "Home") void this.flyTo(this.action);
    else return;
    event.preventDefault();
  }

  /** @param {number} x @param {number} y */
  #click(x, y) {
    // A move is being shown, so what is under the pointer is no longer there. The click ends the showing.
    if (this.isBehind()) return this.jumpTo(this.#aim);
    const away = (/** @type {Point} */ at) => {
      const [left, top] = this.camera.project(at);
      return Math.hypot(left - x, top - y);
    };
    const near = [...this.picture.targets, ...this.picture.rests]
      .map(({ at }) => at)
      .filter((at) => away(at) < Math.max(16, this.camera.scale / 2))
      .sort((a, b) => away(a) - away(b));
    const tag = this.#painter.tags.find(
      ({ box }) => box.left < x && x < box.right && box.top < y && y < box.bottom,
    );
    this.onClick(this.camera.squareAt(x, y), tag?.at ?? near[0], Boolean(tag));
  }
}
