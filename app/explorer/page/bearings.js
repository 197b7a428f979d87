// Says where the view is, and points to what the user needs and cannot see.
import { areaAround, distance, holds, pointText } from "./camera.js";
import { byId, roughly, shortened } from "./text.js";

/** @import { Area } from "./types.js" */

/**
 * Gives the area that the arrow leads to, if there is an arrow.
 * @param {import("./camera.js").Camera} camera @param {import("./painter.js").Picture} picture
 * @param {Area} action
 */
export function showBearings(camera, { focus, targets, trail, scenery }, action) {
  const seen = camera.visible();
  const middle = camera.squareAt(camera.width / 2, camera.height / 2);
  byId("bearings").textContent =
    `centre ${shortened(pointText(middle))} · ${roughly(seen.high.x - seen.low.x)} squares across`;
  byId("board-note").textContent = scenery?.note ?? "";
  const offshoots = targets.filter(({ text }) => text).map(({ at }) => at);
  const isChoiceSeen = offshoots.some((at) => holds(camera.visible(-12), at));
  // With neither in sight the action comes first, since the offshoots are found from there.
  const isLost = focus && !holds(seen, focus) && !isChoiceSeen;
  const goal = isLost ? focus : !isChoiceSeen && offshoots[0];
  const pointer = byId("pointer");
  pointer.hidden = !goal || !focus || (trail?.part ?? 1) < 1;
  if (!goal || !focus || pointer.hidden) return null;
  const far = distance(goal, middle) || 1n;
  const right = Number(((goal.x - middle.x) * 1000n) / far) / 1000;
  const down = Number(((middle.y - goal.y) * 1000n) / far) / 1000;
  const arrow = "→↘↓↙←↖↑↗".charAt((Math.round(Math.atan2(down, right) / (Math.PI / 4)) + 8) % 8);
  const text = `${arrow} ${isLost ? "the action" : "offshoots"}, ${roughly(far)} squares away`;
  if (pointer.textContent !== text) pointer.textContent = text;
  // It stands in the part of the board that the notices and buttons leave free.
  const [across, along] = [50 * (1 + right), 50 * (1 + down)];
  Object.assign(pointer.style, { left: `${across}%`, top: `${along}%`, translate: `-${across}% -${along}%` });
  return isLost ? action : areaAround([focus, ...offshoots.slice(0, 3)], 4n);
}
