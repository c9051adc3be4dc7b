// Arranges the plan to fit its screen, again after each change, and shows who has moved. Old TVs run it too.
// Positions are set from here because the content security policy forbids style attributes.

import { find, findAll, must } from "../common/dom.js";
import { apart, onGrid, routes } from "./plan_layout.js";

/** @typedef {import("./plan_layout.js").Pair} Pair */
/** @typedef {import("./plan_layout.js").Box} Box */

const LEAST_COLUMN_EM = 7.2;
const MOST_COVERED = { tv: 0.36, page: 0.6 }; // of a picture
const WALK_MS = 900;
const TV_SIZES = [1.5, 1.3, 1.15, 1, 0.9, 0.82, 0.75, 0.68, 0.6, 0.54, 0.48, 0.42, 0.36, 0.3]; // in rem
const TV_NAMES_FROM = 0.75;
const TV_EXACT_ABOVE = 0.6;
const isTv = document.body.matches(".tv");
const still = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {{graph: string, cells: Pair[]}} */
let known = { graph: "", cells: [] };
/** @type {Map<string, {place: string, box: Box}>} */
let stood = new Map();
/** @type {HTMLElement | null} */
let watched = null;
let styled = false;
/** The controls mark the page here, before it is measured. */
export const hooks = { before: () => {} };

/**
 * Unlike a bounding rectangle, this ignores animations and scrolling.
 * @type {(element: HTMLElement, within: HTMLElement) => Box}
 */
function boxOf(element, within) {
  const box = { x: 0, y: 0, width: element.offsetWidth, height: element.offsetHeight };
  /** @type {Element | null} */
  let step = element;
  for (; step instanceof HTMLElement && step !== within; step = step.offsetParent) {
    box.x += step.offsetLeft;
    box.y += step.offsetTop;
  }
  return box;
}

/** @type {(places: HTMLElement[]) => Pair[]} */
function linksOf(places) {
  const ids = places.map((place) => place.dataset.place);
  return places.flatMap((place, from) => {
    /** @type {string[]} */
    const others = JSON.parse(must(place.dataset.next));
    const later = others.map((id) => ids.indexOf(id)).filter((to) => to > from);
    return later.sort((a, b) => a - b).map((to) => /** @type {Pair} */ ([from, to]));
  });
}

/** @type {(board: HTMLElement, name: string, lines: Pair[][]) => void} */
function trace(board, name, lines) {
  const path = lines.map((line) => `M${line.map((point) => point.map(Math.round)).join("L")}`).join("");
  must(board.querySelector(name)).setAttribute("d", path);
}

const emOf = (/** @type {HTMLElement} */ element) => Number.parseFloat(getComputedStyle(element).fontSize);

/**
 * Gives the number of columns that it used.
 * @type {(board: HTMLElement, places: HTMLElement[], columns: number) => number}
 */
function asDiagram(board, places, columns) {
  const links = linksOf(places);
  const graph = JSON.stringify([places.length, links, columns]);
  if (known.graph !== graph) known = { graph, cells: onGrid(places.length, links, columns) };
  const { cells } = known;
  const used = 1 + Math.max(...cells.map((cell) => cell[0]));
  board.style.setProperty("--columns", String(used));
  for (const [at, [column, row]] of cells.entries()) places[at].style.gridArea = `${row + 1} / ${column + 1}`;
  const boxes = places.map((place) => boxOf(place, board));
  const lines = routes(links, cells, boxes, Number.parseFloat(getComputedStyle(board).rowGap));
  trace(board, ".plan-links", lines);
  trace(
    board,
    ".plan-dots",
    lines.flatMap((line) => [line[0], line[line.length - 1]].map((end) => [end, end])),
  );
  trace(board, ".plan-leads", []);
  return used;
}

/**
 * Whether the pinned places all found room on a picture of this width, and leave enough of it in sight.
 * With `exact`, each must also lie over its pin.
 * @type {(board: HTMLElement, places: HTMLElement[], picture: HTMLElement, width: number, exact?: boolean) => boolean}
 */
function onPicture(board, places, picture, width, exact = false) {
  picture.style.width = `${Math.floor(width)}px`;
  const pinned = places.filter((place) => place.dataset.pin);
  const frame = boxOf(picture, board);
  /** @type {Pair[]} */
  const pins = pinned.map((place) => {
    const [x, y] = JSON.parse(must(place.dataset.pin));
    return [(x * frame.width) / 1000, (y * frame.height) / 1000];
  });
  const wanted = pinned.map(({ offsetWidth: width, offsetHeight: height }, at) => {
    return { x: pins[at][0] - width / 2, y: pins[at][1] - height / 2, width, height };
  });
  const found = apart(wanted, frame.width, frame.height, emOf(board) / 3);
  const boxes = found || wanted;
  for (const [at, { x, y }] of boxes.entries())
    Object.assign(pinned[at].style, { left: `${frame.x + x}px`, top: `${frame.y + y}px` });
  const spots = pins.map(([x, y]) => /** @type {Pair} */ ([frame.x + x, frame.y + y]));
  const middles = boxes.map(
    ({ x, y, width, height }) => /** @type {Pair} */ ([frame.x + x + width / 2, frame.y + y + height / 2]),
  );
  const [links, leads, dots] = [
    linksOf(pinned).map(([from, to]) => [middles[from], middles[to]]),
    spots.map((spot, at) => [spot, middles[at]]),
    spots.map((spot) => [spot, spot]),
  ];
  trace(board, ".plan-links", links);
  trace(board, ".plan-leads", leads);
  trace(board, ".plan-dots", dots);
  const astray = (/** @type {Box} */ box, /** @type {number} */ at) =>
    Math.abs(box.x - wanted[at].x) > box.width / 2 + 1 || Math.abs(box.y - wanted[at].y) > box.height / 2 + 1;
  if (exact && boxes.some(astray)) return false;
  const covered = wanted.reduce((area, box) => area + box.width * box.height, 0);
  return Boolean(found) && covered <= (isTv ? MOST_COVERED.tv : MOST_COVERED.page) * frame.width * frame.height;
}

/**
 * A page scrolls, so a crowded picture grows. A TV does not, so its text shrinks.
 * @type {(plan: HTMLElement, board: HTMLElement) => void}
 */
function fit(plan, board) {
  const [view, places] = [must(board.parentElement), findAll(board, ".plan-place")];
  const image = board.querySelector(".plan-picture");
  const picture = image instanceof HTMLImageElement && image.naturalWidth ? image : null;
  const shape = picture ? picture.naturalWidth / picture.naturalHeight : 1;
  board.classList.toggle("on-picture", Boolean(picture));
  for (const place of places) place.style.cssText = "";
  // It does not depend on who is where, so that a move never shuffles the places.
  const balanced = (/** @type {number} */ ratio) => Math.max(3, Math.round(Math.sqrt(places.length * ratio)));
  if (!isTv) {
    const room = Math.max(2, Math.floor(view.clientWidth / emOf(board) / LEAST_COLUMN_EM));
    if (!picture) {
      asDiagram(board, places, Math.min(room, balanced(2)));
      return;
    }
    let width = Math.min(view.clientWidth, innerHeight * 0.62 * shape);
    for (let tries = 0; tries < 12 && !onPicture(board, places, picture, width); tries++) width *= 1.25;
    return;
  }
  board.style.transform = "";
  for (const size of TV_SIZES.slice(picture ? 3 : 0)) {
    plan.style.fontSize = `${size}rem`;
    plan.classList.toggle("nameless", size < TV_NAMES_FROM);
    const { clientWidth: width, clientHeight: height } = view;
    if (picture) {
      picture.style.width = "0";
      const left = height - board.offsetHeight;
      const widest = Math.min(width, Math.max(left, height / 2) * shape);
      if (onPicture(board, places, picture, widest, size > TV_EXACT_ABOVE) && left >= height / 2) return;
    } else {
      const columns = asDiagram(board, places, balanced(1.9));
      if (board.offsetHeight <= height && width / emOf(board) >= columns * LEAST_COLUMN_EM) return;
    }
  }
  // Browsers have a smallest text.
  board.style.transform = `scale(${Math.min(1, view.clientHeight / board.offsetHeight)})`;
}

/** @param {HTMLElement} plan */
function showMoves(plan) {
  const before = stood;
  stood = new Map();
  for (const token of findAll(plan, ".plan-token")) {
    const id = must(token.dataset.token);
    const now = { place: must(token.closest("[data-place]")).id, box: boxOf(token, plan) };
    const was = before.get(id);
    stood.set(id, now);
    if (!was || was.place === now.place || still.matches) continue;
    const [x, y] = [was.box.x - now.box.x, was.box.y - now.box.y];
    const steps = [1, 0.5, 0].map((left) => ({
      transform: `translate(${x * left}px, ${y * left}px) scale(${left === 0.5 ? 1.4 : 1})`,
      zIndex: 5,
    }));
    token.animate(steps, { duration: WALK_MS, easing: "ease-in-out" });
  }
}

export function arrange() {
  const plan = find(document, ".plan");
  const board = plan && find(plan, ".plan-board");
  if (plan !== watched) {
    resized.disconnect();
    if (plan) resized.observe(plan);
    watched = plan;
  }
  if (plan && board && styled) {
    plan.hidden = !board.firstElementChild;
    hooks.before();
    if (plan.offsetWidth) {
      fit(plan, board);
      showMoves(plan);
    } else stood.clear();
  } else stood.clear();
  changed.takeRecords();
}

// In the next frame, because arranging may resize it again.
const resized = new ResizeObserver(() => requestAnimationFrame(arrange));
// A redrawing takes away what was set from here, and this puts it back before anything is painted.
const changed = new MutationObserver((records) => {
  const plan = find(document, ".plan");
  if (plan !== watched || (plan && records.some(({ target }) => plan.contains(target)))) arrange();
});
changed.observe(document.body, { attributes: true, characterData: true, childList: true, subtree: true });
document.addEventListener("load", ({ target }) => target === find(document, ".plan-picture") && arrange(), true);
document.fonts.addEventListener("loadingdone", arrange);

const styles = Object.assign(document.createElement("link"), { rel: "stylesheet" });
styles.href = new URL("plan.css", import.meta.url).href;
styles.onload = () => {
  styled = true;
  arrange();
};
document.head.append(styles);
