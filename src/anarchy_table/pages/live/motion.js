// What a push sets in motion: new dice tumble, a hit flashes its boxes, the Narration passes on.
// The page is compared with itself just before the push, so nothing moves on a load or a mere redrawing.

import { closest, findAll } from "../common/dom.js";

const STAGGER_MS = 14;
const still = matchMedia("(prefers-reduced-motion: reduce)");
const rolls = () => findAll(document, ".dice");
const monitors = () => findAll(document, ".boxes");
const narrator = () => findAll(document, "[aria-current=step]").find((one) => one.offsetWidth);
/** @param {HTMLElement} row */
const faces = (row) => row.getAttribute("aria-label");
/** @param {HTMLElement} row */
const owner = (row) => [closest(row, "[id]")?.id, closest(row, "[data-actor]")?.dataset.actor, row.className].join();

/** @type {{duration: number, easing: string} | undefined} */
let themed;

// Read once: each reading makes the browser work out the page's styles.
function timing() {
  const theme = () => getComputedStyle(document.documentElement);
  themed ??= {
    duration: 1000 * Number.parseFloat(theme().getPropertyValue("--slow")),
    easing: theme().getPropertyValue("--ease"),
  };
  return themed;
}

/** @param {HTMLElement} row */
function tumble(row) {
  const slow = timing();
  for (const [place, die] of [...row.children].entries()) {
    const thrown = { transform: `translateY(-10px) rotate(${place % 2 ? 270 : -360}deg) scale(.4)`, offset: 0 };
    die.animate([thrown], { ...slow, delay: Math.min(place, 20) * STAGGER_MS, fill: "backwards" });
  }
}

/** @param {HTMLElement} box */
function flash(box) {
  const struck = {
    transform: "scale(1.9)",
    background: "var(--ink)",
    boxShadow: "0 0 12px 4px var(--mark)",
    offset: 0,
  };
  box.animate([struck], { ...timing(), iterations: 2 });
}

/** @param {HTMLElement} element */
function middle(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { translate: `${x + width / 2}px ${y + height / 2}px` };
}

/**
 * @param {Keyframe | undefined} from
 * @param {HTMLElement} to
 */
function pass(from, to) {
  const slow = timing();
  to.animate([{ filter: "drop-shadow(0 0 10px var(--pink))", offset: 0.4 }], slow);
  if (!from) return;
  const spark = document.body.appendChild(Object.assign(document.createElement("i"), { className: "spark" }));
  spark.animate([from, { opacity: 1, offset: 0.9 }, { ...middle(to), opacity: 0 }], slow).onfinish = () =>
    spark.remove();
}

/** Call it before a push, and what it returns after. */
export function watch() {
  if (still.matches || document.hidden) return () => {};
  const known = rolls().map(faces);
  const ticked = new Map(monitors().map((row) => [owner(row), findAll(row, ".on").length]));
  const last = narrator();
  const [name, from] = [last?.textContent, last && middle(last)];
  return () => {
    // Dice are known by their faces, since an applied roll moves to another card. The oldest rows match first.
    for (const row of rolls().reverse()) {
      const place = known.indexOf(faces(row));
      if (place < 0) tumble(row);
      else known.splice(place, 1);
    }
    for (const row of monitors())
      findAll(row, ".on")
        .slice(ticked.get(owner(row)) ?? Infinity)
        .forEach(flash);
    const next = narrator();
    if (next && next.textContent !== name) pass(from, next);
  };
}
