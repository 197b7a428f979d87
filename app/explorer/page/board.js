// The board as a control: panning, zooming, clicks and animation. It asks nothing of a server.
import { Camera, areaAround, areaOf, distance, holds, pointOf, pointText, viewBetween } from "./camera.js";
import { Painter } from "./painter.js";
import { byId, roughly, shortened } from "./text.js";

/** @import { View } from "./camera.js" */
/** @import { Area, LastMove, Point, State } from "./types.js" */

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
  /**
   * Given the square, and the resting square or target that was probably meant.
   * @type {(square: Point, mark?: Point) => void}
   */
  onClick = () => {};
  onViewChange = () => {};

  #canvas = /** @type {HTMLCanvasElement} */ (byId("board"));
  #painter = new Painter(
    /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d")),
    this.camera,
  );
  /** @type {Map<number, [number, number]>} */
  #pointers = new Map();
  #travelled = 0;
  /** Counts interruptions: an animation ends when this changes. */
  #epoch = 0;
  #isDue = false;
  /** @type {Area} */
  #action = areaAround([{ x: 0n, y: 0n }], 8n);

  constructor() {
    const canvas = this.#canvas;
    this.#resize();
    new ResizeObserver(() => this.#resize()).observe(canvas);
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
    for (const id of ["to-action", "pointer"])
      byId(id).addEventListener("click", () => this.flyTo(this.#action));
  }

  /** Draws at the next frame. */
  redraw() {
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame(() => {
      this.#isDue = false;
      this.#painter.paint(this.picture);
      this.#showBearings();
    });
  }

  /** Takes a position's marks. Its scenery comes separately. @param {State} state @param {boolean} withTargets */
  show(state, withTargets) {
    const targets = (withTargets && (state.turn === "Black" || state.complete) ? state.choices : []).flatMap(
      ({ to, offshoot }) => {
        const text = offshoot && state.choices.length > 1 ? `offshoot ${offshoot}` : "";
        return to ? [{ at: pointOf(to), text }] : [];
      },
    );
    this.#action = areaOf(state.frame);
    Object.assign(this.picture, {
      targets,
      rests: [],
      selected: null,
      focus: state.over ? null : pointOf(state.focus),
      edges: state.edges && areaOf(state.edges),
      trail: state.last && { ...state.last, path: state.last.path.map(pointOf), part: 1 },
    });
    this.redraw();
  }

  /** Goes to the action, unless the piece in play and where it can go are in plain sight. */
  async follow(always = false) {
    const { camera, picture } = this;
    const wanted = [
      ...picture.targets.slice(0, 2).map(({ at }) => at),
      ...(picture.focus ? [picture.focus] : []),
    ];
    const seen = camera.visible(-30);
    if (always || camera.scale < 5 || !wanted.every((point) => holds(seen, point)))
      await this.flyTo(this.#action);
  }

  jumpToAction() {
    this.interrupt();
    this.camera.view = this.camera.fitting(this.#action);
    this.#moved();
  }

  /** Zooms out until both places are near, crosses, and zooms in. @param {Area} area */
  async flyTo(area) {
    this.interrupt();
    const from = this.camera.view;
    const to = this.camera.fitting(area);
    const zoom = this.camera.zoomToReach(to);
    const stops = zoom > Math.max(from.zoom, to.zoom) - 2 ? [to] : [{ ...from, zoom }, { ...to, zoom }, to];
    for (const stop of stops) if (!(await this.#glide(stop))) return;
  }

  /** Shows a move on the position before it. @param {LastMove} move */
  async animate(move) {
    const path = move.path.map(pointOf);
    const seen = this.camera.visible(-10);
    if (!path.every((point) => holds(seen, point))) await this.flyTo(areaAround(path, 6n));
    const trail = (this.picture.trail = { ...move, path, part: 0 });
    await this.#during(
      BigInt(move.captures) > 2n ? 700 : 280,
      (part) => (trail.part = Math.min(part, 0.9999)),
    );
  }

  interrupt() {
    ++this.#epoch;
  }

  /** @param {View} to */
  #glide(to) {
    const from = this.camera.view;
    const doublings = Math.abs(to.zoom - from.zoom);
    const isStill = doublings < 0.01 && from.x === to.x && from.y === to.y;
    return this.#during(isStill ? 0 : 300 + 260 * Math.log1p(doublings), (part) => {
      this.camera.view = viewBetween(from, to, part);
      this.onViewChange();
    });
  }

  /** Says whether it ran to its end. @param {number} milliseconds @param {(part: number) => void} step */
  async #during(milliseconds, step) {
    const epoch = this.#epoch;
    const start = performance.now();
    const isInstant = milliseconds === 0 || matchMedia("(prefers-reduced-motion: reduce)").matches;
    while (epoch === this.#epoch) {
      const time = isInstant || document.hidden ? 1 : Math.min(1, (performance.now() - start) / milliseconds);
      step(time * time * (3 - 2 * time));
      this.redraw();
      if (time === 1) return true;
      await new Promise(requestAnimationFrame);
    }
    return false;
  }

  #moved() {
    this.redraw();
    this.onViewChange();
  }

  /** @param {number} right @param {number} down @param {number} doublings */
  #nudge(right, down, doublings) {
    this.interrupt();
    let done = 0;
    void this.#during(120, (part) => {
      this.camera.pan(right * (part - done), down * (part - done));
      this.camera.zoomBy(doublings * (part - done));
      done = part;
      this.onViewChange();
    });
  }

  #resize() {
    const canvas = this.#canvas;
    this.camera.width = Math.max(1, canvas.clientWidth);
    this.camera.height = Math.max(1, canvas.clientHeight);
    canvas.width = Math.round(this.camera.width * devicePixelRatio);
    canvas.height = Math.round(this.camera.height * devicePixelRatio);
    this.#painter.pen.scale(devicePixelRatio, devicePixelRatio);
    this.#painter.paint(this.picture);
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
    this.interrupt();
    const other = [...this.#pointers].find(([id]) => id !== pointerId)?.[1];
    if (other) {
      const apart = (/** @type {[number, number]} */ at) =>
        Math.hypot(at[0] - other[0], at[1] - other[1]) + 1;
      this.camera.pan((x - before[0]) / 2, (y - before[1]) / 2);
      this.camera.zoomBy(Math.log2(apart([x, y]) / apart(before)), (x + other[0]) / 2, (y + other[1]) / 2);
    } else {
      this.camera.pan(x - before[0], y - before[1]);
    }
    this.#moved();
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    this.interrupt();
    const pixels = (event.deltaY || event.deltaX) * (event.deltaMode === 0 ? 1 : 30);
    // A pinch on a touch pad comes as small turns of the wheel with Ctrl.
    this.camera.zoomBy(
      -pixels / (event.shiftKey ? 25 : event.ctrlKey ? 80 : 300),
      event.offsetX,
      event.offsetY,
    );
    this.#moved();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const motion = KEYS[event.key];
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    if (motion) this.#nudge(...motion);
    else if (event.key === "Home") void this.flyTo(this.#action);
    else return;
    event.preventDefault();
  }

  /** @param {number} x @param {number} y */
  #click(x, y) {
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
    this.onClick(this.camera.squareAt(x, y), tag?.at ?? near[0]);
  }

  /** Says where the view is, and points to the action when that is out of sight. */
  #showBearings() {
    const { camera } = this;
    const seen = camera.visible();
    const middle = camera.squareAt(camera.width / 2, camera.height / 2);
    byId("bearings").textContent =
      `centre ${shortened(pointText(middle))} · ${roughly(seen.high.x - seen.low.x)} squares across`;
    byId("board-note").textContent = this.picture.scenery?.note ?? "";
    const focus = this.picture.focus;
    const pointer = byId("pointer");
    pointer.hidden = !focus || holds(seen, focus) || (this.picture.trail?.part ?? 1) < 1;
    if (!focus || pointer.hidden) return;
    const far = distance(focus, middle);
    const right = Number(((focus.x - middle.x) * 1000n) / far) / 1000;
    const down = Number(((middle.y - focus.y) * 1000n) / far) / 1000;
    const arrow = "→↘↓↙←↖↑↗".charAt((Math.round(Math.atan2(down, right) / (Math.PI / 4)) + 8) % 8);
    pointer.textContent = `${arrow} the action, ${roughly(far)} squares away`;
    pointer.style.left = `${8 + ((1 + right) / 2) * (camera.width - pointer.offsetWidth - 64)}px`;
    pointer.style.top = `${8 + ((1 + down) / 2) * (camera.height - pointer.offsetHeight - 40)}px`;
  }
}
