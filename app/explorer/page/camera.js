// Where the view is. A double cannot tell 2^100 from its neighbours, so the centre is a pair of big
// fixed-point numbers, and only differences from it become doubles.

/** @import { Area, Pair, Point } from "./types.js" */
/** @typedef {{ x: bigint, y: bigint, zoom: number }} View  A square is 2^zoom pixels wide. */

const FRACTION = 16;
const UNIT = 1n << BigInt(FRACTION);
const NEAREST = 7;
const FARTHEST = -17000;

/** @param {Pair | import("./types.js").Marked} pair @returns {Point} */
export const pointOf = (pair) => ({ x: BigInt(pair[0]), y: BigInt(pair[1]) });
/** @param {[Pair, Pair]} corners @returns {Area} */
export const areaOf = (corners) => ({ low: pointOf(corners[0]), high: pointOf(corners[1]) });
/** @param {Point} point */
export const pointText = (point) => `${point.x},${point.y}`;
/** @param {Area} area */
export const areaText = (area) => `${pointText(area.low)},${pointText(area.high)}`;
/** @param {bigint} a @param {bigint} b */
export const least = (a, b) => (a < b ? a : b);
/** @param {bigint} a @param {bigint} b */
export const greatest = (a, b) => (a > b ? a : b);
/** In king's steps. @param {Point} a @param {Point} b */
export const distance = (a, b) => [a.x - b.x, b.x - a.x, a.y - b.y, b.y - a.y].reduce(greatest);
/** @param {Area} area @param {Point} point */
export const holds = ({ low, high }, { x, y }) => low.x <= x && x <= high.x && low.y <= y && y <= high.y;

/** @param {Point[]} points @param {bigint} margin @returns {Area} */
export function areaAround(points, margin = 0n) {
  const xs = points.map((point) => point.x);
  const ys = points.map((point) => point.y);
  return {
    low: { x: xs.reduce(least) - margin, y: ys.reduce(least) - margin },
    high: { x: xs.reduce(greatest) + margin, y: ys.reduce(greatest) + margin },
  };
}

/** Of a number that is at least 1. @param {bigint} number */
export function log2(number) {
  const dropped = Math.max(0, number.toString(16).length * 4 - 60);
  return Math.log2(Number(number >> BigInt(dropped))) + dropped;
}

/** number * 2^exponent, rounded. @param {number} number @param {number} exponent */
function enlarged(number, exponent) {
  const shift = Math.max(0, Math.floor(exponent) - 30);
  return BigInt(Math.round(number * 2 ** (exponent - shift))) << BigInt(shift);
}

/** number * 2^exponent. @param {bigint} number @param {number} exponent */
function reduced(number, exponent) {
  const shift = Math.max(0, Math.floor(-exponent) - 30);
  return Number(number >> BigInt(shift)) * 2 ** (exponent + shift);
}

/** Exact at both ends. @param {bigint} from @param {bigint} to @param {number} part */
const between = (from, to, part) => from + (((to - from) * BigInt(Math.round(part * 2 ** 30))) >> 30n);

/** @param {View} from @param {View} to @param {number} part @returns {View} */
export const viewBetween = (from, to, part) => ({
  x: between(from.x, to.x, part),
  y: between(from.y, to.y, part),
  zoom: from.zoom + (to.zoom - from.zoom) * part,
});

export class Camera {
  /** @type {View} */
  view = { x: 0n, y: 0n, zoom: 4 };
  width = 1;
  height = 1;

  get scale() {
    return 2 ** this.view.zoom;
  }

  /** A camera of the same size, elsewhere. @param {View} view */
  at(view) {
    return Object.assign(new Camera(), { width: this.width, height: this.height, view });
  }

  /** The middle of a square, in pixels. @param {Point} point @returns {[number, number]} */
  project(point) {
    const { x, y, zoom } = this.view;
    return [
      this.width / 2 + reduced(point.x * UNIT - x, zoom - FRACTION),
      this.height / 2 - reduced(point.y * UNIT - y, zoom - FRACTION),
    ];
  }

  /** @param {number} left @param {number} top @returns {Point} */
  squareAt(left, top) {
    const { x, y, zoom } = this.view;
    return {
      x: (x + enlarged(left - this.width / 2, FRACTION - zoom) + UNIT / 2n) >> BigInt(FRACTION),
      y: (y + enlarged(this.height / 2 - top, FRACTION - zoom) + UNIT / 2n) >> BigInt(FRACTION),
    };
  }

  /** The squares in view, with a margin in pixels. @returns {Area} */
  visible(margin = 0) {
    return {
      low: this.squareAt(-margin, this.height + margin),
      high: this.squareAt(this.width + margin, -margin),
    };
  }

  /** Moves the picture by so many pixels. @param {number} right @param {number} down */
  pan(right, down) {
    const { x, y, zoom } = this.view;
    this.view = { x: x - enlarged(right, FRACTION - zoom), y: y + enlarged(down, FRACTION - zoom), zoom };
  }

  /** The square under the given pixel stays there. @param {number} doublings */
  zoomBy(doublings, left = this.width / 2, top = this.height / 2) {
    this.pan(this.width / 2 - left, this.height / 2 - top);
    this.view.zoom = Math.min(NEAREST, Math.max(FARTHEST, this.view.zoom + doublings));
    this.pan(left - this.width / 2, top - this.height / 2);
  }

  /** @param {Area} area @returns {View} */
  fitting({ low, high }) {
    // The zoom buttons and the footer lie in the margins.
    const room = (/** @type {number} */ side, /** @type {number} */ margins) =>
      Math.log2(Math.max(side / 2, Math.min(0.88 * side, side - margins)));
    const across = room(this.width, 100) - log2(high.x - low.x + 1n);
    const up = room(this.height, 48) - log2(high.y - low.y + 1n);
    return {
      x: ((low.x + high.x) * UNIT) / 2n,
      y: ((low.y + high.y) * UNIT) / 2n,
      zoom: Math.max(FARTHEST, Math.min(5.4, across, up)),
    };
  }

  /** The zoom at which both centres are within a screen of each other. @param {View} other */
  zoomToReach(other) {
    const apart = log2(distance(this.view, other) + 1n) - FRACTION;
    return Math.min(this.view.zoom, other.zoom, Math.log2(Math.max(this.width, this.height)) - apart);
  }

  /** The square in the middle, and the zoom. */
  toString() {
    return `${pointText(this.squareAt(this.width / 2, this.height / 2))},${this.view.zoom.toFixed(2)}`;
  }

  /** Reads what toString writes. Other text changes nothing. @param {string} text */
  restore(text) {
    const [, x, y, zoom] = /^(-?\d+),(-?\d+),(-?\d+(?:\.\d+)?)$/.exec(text) ?? [];
    if (!x || !y) return;
    this.view = { x: BigInt(x) * UNIT, y: BigInt(y) * UNIT, zoom: 0 };
    this.zoomBy(Number(zoom));
  }
}
