// A second tap on the same spot, just after the first, was meant for what was there at the first.

import { closest } from "./dom.js";

const DOUBLE_TAP_MS = 400;
const AFTER_REPLY_MS = 200; // on a slow network, the page changes well after the tap
const SAME_SPOT_PX = 24;
const ACTS = "button, .gm .gauges .boxes i";
const REPEATS = "[data-repeat], [data-step]";
/** @type {{x: number, y: number, until: number, repeats: HTMLElement | null} | undefined} */
let last;

/** @param {MouseEvent} event */
function isSecond({ clientX, clientY, target, detail, timeStamp }) {
  // Keys and scripts click with no `detail`. A busy phone hears of a tap well after its `timeStamp`.
  if (!last || !detail || timeStamp > last.until || !(target instanceof Element)) return false;
  if (Math.hypot(clientX - last.x, clientY - last.y) > SAME_SPOT_PX) return false;
  return !last.repeats || closest(target, REPEATS) !== last.repeats;
}

/** @param {MouseEvent} event */
function guard(event) {
  const { type, target, detail, clientX: x, clientY: y } = event;
  if (isSecond(event)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (type === "click" && detail && target instanceof Element) {
    const until = event.timeStamp + DOUBLE_TAP_MS;
    last = target.closest(ACTS) ? { x, y, until, repeats: closest(target, REPEATS) } : undefined;
  }
}

/** @param {Promise<unknown>} reply */
export async function guardUntil(reply) {
  const tap = last && performance.now() < last.until ? last : undefined;
  if (!tap) return;
  const least = tap.until;
  tap.until = Number.POSITIVE_INFINITY;
  await reply;
  tap.until = Math.max(least, performance.now() + AFTER_REPLY_MS);
}

for (const type of /** @type {const} */ (["mousedown", "click"])) addEventListener(type, guard, { capture: true });
