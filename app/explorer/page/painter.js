// Draws one frame of the board.
import { areaOf, distance, greatest, holds, least, pointOf } from "./camera.js";
import { clipped, shortened } from "./text.js";

/** @import { Camera } from "./camera.js" */
/** @import { Area, Point, Scenery } from "./types.js" */
/** @typedef {{ at: Point, text: string }} Mark */
/**
 * @typedef {object} Picture
 * @property {ReturnType<typeof readScenery> | null} scenery
 * @property {Mark[]} rests  Resting squares and their values.
 * @property {Mark[]} targets  Where the player can go.
 * @property {Point | null} selected
 * @property {Point | null} focus
 * @property {Area | null} edges
 * @property {{ path: Point[], piece: string, endless: boolean, part: number } | null} trail  The last move.
 */

/** Below this many pixels to a square, ladders are lines. */
export const LEAST_DETAILED_SCALE = 3;
const TINTS = ["#c7a4e0", "#8ccba8", "#8ba7cc"];
const LINES = ["#9460bd", "#3c9666", "#35609c"];
const TARGET = "#e08a00";

/** @param {Scenery} scenery */
export function readScenery(scenery) {
  return {
    window: areaOf(scenery.window),
    detailed: scenery.detailed && areaOf(scenery.detailed),
    pieces: scenery.pieces,
    loose: scenery.loose.map((piece) => ({ at: pointOf(piece), text: piece[2] })),
    ladders: scenery.ladders.map(([from, to, role]) => ({ from: pointOf(from), to: pointOf(to), role })),
    note: scenery.note,
  };
}

/**
 * The part of a diagonal in an area. A canvas cannot place a line whose ends are far beyond it.
 * @param {Point} from @param {Point} to @param {Area} area @returns {[Point, Point] | null}
 */
function cutTo(from, to, area) {
  if (holds(area, from) && holds(area, to)) return [from, to];
  const step = { x: to.x < from.x ? -1n : 1n, y: to.y < from.y ? -1n : 1n };
  let first = 0n;
  let last = distance(from, to);
  for (const axis of /** @type {const} */ (["x", "y"])) {
    const one = (area.low[axis] - from[axis]) * step[axis];
    const other = (area.high[axis] - from[axis]) * step[axis];
    first = greatest(first, least(one, other));
    last = least(last, greatest(one, other));
  }
  const at = (/** @type {bigint} */ steps) => ({ x: from.x + step.x * steps, y: from.y + step.y * steps });
  return first <= last ? [at(first), at(last)] : null;
}

/** @param {DOMRect} a @param {DOMRect} b */
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

export class Painter {
  /** Where labels were drawn, for clicks on them. @type {{ at: Point, box: DOMRect }[]} */
  tags = [];
  /** The controls and notices that lie over the board. @type {DOMRect[]} */
  covered = [];

  /** @param {CanvasRenderingContext2D} pen @param {Camera} camera */
  constructor(pen, camera) {
    this.pen = pen;
    this.camera = camera;
    this.area = camera.visible();
  }

  /** @param {Picture} picture @param {DOMRect[]} covered */
  paint(picture, covered) {
    const { camera, pen } = this;
    const { scenery, trail } = picture;
    this.area = camera.visible(30 + camera.scale);
    this.tags = [];
    this.covered = covered;
    pen.fillStyle = "#fbf9f4";
    pen.fillRect(0, 0, camera.width, camera.height);
    if (camera.scale >= LEAST_DETAILED_SCALE) this.squares();
    if (picture.edges) this.veil(picture.edges, "#d5d2ca");
    const detailed = camera.scale >= LEAST_DETAILED_SCALE / 2 && scenery?.detailed;
    if (scenery) this.ladders(scenery.ladders, Boolean(detailed));
    const isMoving = trail !== null && trail.part < 1;
    const moving = trail && this.trail(trail);
    if (scenery && detailed) this.pieces(scenery.pieces, detailed.low, isMoving ? trail.path[0] : undefined);
    for (const { at, text } of scenery?.loose ?? []) {
      if (holds(this.area, at)) this.piece(...camera.project(at), text, Math.max(camera.scale, 4));
    }
    if (scenery) this.veil(scenery.window, "#eeece6b0");
    if (isMoving && moving) {
      this.piece(...moving, trail.piece, Math.max(camera.scale, 18));
      return;
    }
    if (picture.focus) this.ring(picture.focus, "#14306b", 1.5, 9);
    if (picture.selected) this.ring(picture.selected, "#0a7d4f", 4, 10);
    for (const { at } of picture.rests) this.ring(at, "#55504a", 1, 3);
    for (const { at } of picture.targets) this.ring(at, TARGET, 3.5, 8);
    // A label on another target would seem to be its own.
    const side = 0.8 * camera.scale;
    const rings = picture.targets.map(({ at }) => camera.project(at));
    this.covered = [
      ...covered,
      ...rings.map(([x, y]) => new DOMRect(x - side / 2, y - side / 2, side, side)),
    ];
    for (const { at, text } of picture.targets) {
      const value = camera.width > 500 && picture.rests.find((rest) => distance(rest.at, at) === 0n)?.text;
      this.tag({ at, text: text && value ? `${text} → ${value}` : text }, true);
    }
    for (const mark of picture.rests) {
      if (!picture.targets.some(({ at }) => distance(at, mark.at) === 0n)) this.tag(mark, false);
    }
  }

  squares() {
    const { pen, camera, area } = this;
    const size = camera.scale;
    const [left, bottom] = camera.project(area.low);
    const columns = Number(area.high.x - area.low.x);
    const odd = Number((area.low.x + area.low.y) & 1n);
    // One dashed line is a whole row of dark squares.
    pen.globalAlpha = Math.min(1, (size - LEAST_DETAILED_SCALE) / 6);
    pen.strokeStyle = "#e9e3d5";
    pen.lineWidth = size;
    pen.lineCap = "butt";
    pen.setLineDash([size, size]);
    for (let row = 0; row <= area.high.y - area.low.y; ++row) {
      pen.beginPath();
      pen.moveTo(left + (((row + odd) % 2) - 0.5) * size, bottom - row * size);
      pen.lineTo(left + (columns + 1) * size, bottom - row * size);
      pen.stroke();
    }
    pen.setLineDash([]);
    pen.globalAlpha = 1;
  }

  /** Covers what lies outside an area. @param {Area} area @param {string} colour */
  veil(area, colour) {
    const { pen, camera } = this;
    const limit = (/** @type {number} */ pixels) => Math.max(-1e5, Math.min(1e5, pixels));
    const [left = 0, bottom = 0] = camera.project(area.low).map(limit);
    const [right = 0, top = 0] = camera.project(area.high).map(limit);
    const size = camera.scale;
    pen.beginPath();
    pen.rect(0, 0, camera.width, camera.height);
    pen.rect(left - size / 2, top - size / 2, right - left + size, bottom - top + size);
    pen.fillStyle = colour;
    pen.fill("evenodd");
  }

  /** @param {Point} from @param {Point} to */
  diagonal(from, to) {
    const ends = cutTo(from, to, this.area);
    if (!ends) return;
    this.pen.moveTo(...this.camera.project(ends[0]));
    this.pen.lineTo(...this.camera.project(ends[1]));
  }

  /** @param {{ from: Point, to: Point, role: number }[]} ladders @param {boolean} underPieces */
  ladders(ladders, underPieces) {
    const { pen, camera } = this;
    pen.lineCap = "round";
    for (const [role, colour] of (underPieces ? TINTS : LINES).entries()) {
      pen.beginPath();
      for (const line of ladders) if (line.role === role) this.diagonal(line.from, line.to);
      pen.strokeStyle = colour;
      pen.lineWidth = underPieces ? 0.62 * camera.scale : Math.max(role === 2 ? 2.5 : 1, 0.6 * camera.scale);
      pen.stroke();
    }
  }

  /** Draws the way of a move as far as it has come, and gives that spot. @param {NonNullable<Picture["trail"]>} trail */
  trail({ path, piece, part, endless }) {
    const { pen, camera } = this;
    const legs = path.slice(1).map((to, index) => ({ from: path[index] ?? to, to }));
    pen.beginPath();
    /** @type {[number, number] | null} */
    let spot = null;
    if (part === 1) {
      for (const { from, to } of legs) this.diagonal(from, to);
    } else {
      const ends = legs.map(({ from, to }) => [...camera.project(from), ...camera.project(to)]);
      const lengthOf = (/** @type {number[]} */ [x0 = 0, y0 = 0, x1 = 0, y1 = 0]) =>
        Math.hypot(x1 - x0, y1 - y0);
      let left = part * ends.reduce((sum, leg) => sum + lengthOf(leg), 0);
      for (const leg of ends) {
        const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = leg;
        const share = Math.min(1, left / (lengthOf(leg) || 1));
        spot = [x0 + (x1 - x0) * share, y0 + (y1 - y0) * share];
        pen.moveTo(x0, y0);
        pen.lineTo(...spot);
        left -= lengthOf(leg);
        if (left < 0) break;
      }
    }
    pen.strokeStyle = piece.toLowerCase() === "b" ? "#14306b99" : "#a3151599";
    pen.lineWidth = Math.max(2.5, camera.scale / 7);
    pen.setLineDash(endless ? [2, 8] : []);
    pen.stroke();
    pen.setLineDash([]);
    return spot;
  }

  /** @param {Scenery["pieces"]} pieces @param {Point} origin @param {Point | undefined} lifted */
  pieces(pieces, origin, lifted) {
    const { width, height, scale } = this.camera;
    const [left, bottom] = this.camera.project(origin);
    const liftedX = lifted && Number(lifted.x - origin.x);
    const liftedY = lifted && Number(lifted.y - origin.y);
    for (const [across, up, letter] of pieces) {
      const x = left + across * scale;
      const y = bottom - up * scale;
      const isSeen = x > -scale && x < width + scale && y > -scale && y < height + scale;
      if (isSeen && (across !== liftedX || up !== liftedY)) this.piece(x, y, letter, scale);
    }
  }

  /** @param {number} x @param {number} y @param {string} letter @param {number} size */
  piece(x, y, letter, size) {
    const { pen } = this;
    pen.fillStyle = letter.toLowerCase() === "b" ? "#1c1c1c" : "#d02f2f";
    pen.beginPath();
    pen.arc(x, y, 0.42 * size, 0, 7);
    pen.fill();
    if (letter !== letter.toLowerCase() && size > 5) {
      pen.strokeStyle = "#fff";
      pen.lineWidth = 0.08 * size;
      pen.beginPath();
      pen.arc(x, y, 0.22 * size, 0, 7);
      pen.stroke();
    }
  }

  /** @param {Point} at @param {string} colour @param {number} width @param {number} leastRadius */
  ring(at, colour, width, leastRadius) {
    if (!holds(this.area, at)) return;
    const { pen, camera } = this;
    pen.beginPath();
    pen.arc(...camera.project(at), Math.max(leastRadius, (leastRadius > 5 ? 0.6 : 0.3) * camera.scale), 0, 7);
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke();
  }

  /** A label beside a square, where it is whole and neither covers nor is covered. @param {Mark} mark @param {boolean} isTarget */
  tag({ at, text }, isTarget) {
    if (!text || !holds(this.area, at)) return;
    const { pen, camera } = this;
    const shown = clipped(shortened(text), 36);
    pen.font = isTarget ? "600 13px system-ui, sans-serif" : "12px system-ui, sans-serif";
    const [x, y] = camera.project(at);
    const gap = Math.max(isTarget ? 11 : 6, 0.7 * camera.scale);
    const width = pen.measureText(shown).width + 10;
    const middle = Math.max(2, Math.min(camera.width - width - 2, x - width / 2));
    const taken = [...this.covered, ...this.tags.map((tag) => tag.box)];
    const box = [
      new DOMRect(x + gap, y - 9, width, 18),
      new DOMRect(x - gap - width, y - 9, width, 18),
      ...(isTarget && x > 0 && x < camera.width ? [y + gap, y - gap - 18] : []).map(
        (top) => new DOMRect(middle, top, width, 18),
      ),
    ].find(
      (one) =>
        one.left >= 0 &&
        one.top >= 0 &&
        one.right <= camera.width &&
        one.bottom <= camera.height &&
        !taken.some((other) => overlap(one, other)),
    );
    if (!box) return;
    this.tags.push({ at, box });
    pen.beginPath();
    pen.roundRect(box.x, box.y, box.width, box.height, 9);
    pen.fillStyle = isTarget ? "#ffe2a8" : "#ffffffe0";
    pen.fill();
    pen.strokeStyle = isTarget ? TARGET : "#b9b3a8";
    pen.lineWidth = 1;
    pen.stroke();
    pen.fillStyle = "#1a1a1a";
    pen.textBaseline = "middle";
    pen.fillText(shown, box.x + 5, box.y + 10);
  }
}
