// Moving people and pins on the plan. What is held gives each place's button its command, which app.js sends.

import { closest, find, findAll, must, parse } from "../common/dom.js";
import { arrange, hooks } from "./plan.js";

/** @typedef {import("./plan_layout.js").Pair} Pair */

const DRAG_FROM_PX = 8;
const NUDGE = 20; // thousandths of the picture
const NUDGES_SENT_AFTER_MS = 600;
/** @type {Record<string, Pair>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const HANDLES = "button[data-token], [data-tokens], [data-pins]";
const isGm = document.body.matches(".gm");
/** @type {{actors: string[], sentTo?: string, place?: string, pin?: Pair}} */
let held = { actors: [] };
/** @type {{handle: HTMLElement, from: Pair, ghost?: HTMLElement} | null} */
let drag = null;
let justDragged = false;
let nudged = 0;

const all = (/** @type {string} */ selector) => findAll(document, `.plan ${selector}`);
const tokenOf = (/** @type {string} */ id) => all("button.plan-token").find((one) => one.dataset.token === id);
const placeOf = (/** @type {HTMLElement} */ part) => must(closest(part, "[data-place]")).dataset.place;
const heldPlace = () => all(".plan-place").find((one) => one.dataset.place === held.place);
/** @type {(handle: HTMLElement) => string[]} */
const actorsOf = ({ dataset }) => (dataset.token ? [dataset.token] : JSON.parse(dataset.tokens ?? "[]"));
const isHeld = (/** @type {HTMLElement} */ handle) =>
  handle.dataset.pins ? handle.dataset.pins === held.place : actorsOf(handle).join() === held.actors.join();

/** @type {(place: string, tokens: HTMLElement[]) => Command | null} */
function commandFor(place, tokens) {
  if (tokens.every((token) => placeOf(token) === place)) return null;
  if (isGm) return { do: "set_role", actor: held.actors, place };
  const [actor] = held.actors;
  const offered = parse(must(find(document, "[data-destinations]")).dataset.destinations)[actor];
  return Array.isArray(offered) && offered.includes(place) ? { do: "move", actor, to: place } : null;
}

// The page may have been drawn again since, so what is held is kept here, and by id.
hooks.before = () => {
  held.actors = held.actors.filter(tokenOf);
  let tokens = held.actors.map((id) => must(tokenOf(id)));
  if (tokens.length && tokens.every((token) => placeOf(token) === held.sentTo)) {
    if (document.activeElement?.matches("body, dialog, .plan-target")) tokens[0].focus({ preventScroll: true });
    [held, tokens] = [{ actors: [] }, []];
  }
  const place = find(document, ".plan-picture") ? heldPlace() : undefined;
  if (!place) held.place = held.pin = undefined;
  else if (held.pin) place.dataset.pin = JSON.stringify(held.pin);
  for (const handle of all(`:is(${HANDLES})`))
    handle.setAttribute("aria-pressed", String(isHeld(handle) || tokens.includes(handle)));
  for (const target of all(".plan-target")) {
    const command = commandFor(must(placeOf(target)), tokens);
    const hides = target.dataset.hides && tokens.some((token) => token.matches(".played"));
    target.hidden = !command;
    target.dataset.command = JSON.stringify(command);
    target.dataset.confirm = hides ? target.dataset.hides : "";
  }
  const state = place ? "pin" : tokens.length ? "move" : "idle";
  for (const part of all("[data-while]")) part.hidden = part.dataset.while !== state;
  must(find(document, ".plan")).classList.toggle("pinning", Boolean(place));
  for (const button of all(".plan-unpin")) button.hidden = !place?.dataset.pin;
};

/** @param {HTMLElement | null} handle */
function hold(handle) {
  sendNudges();
  held = { actors: handle ? actorsOf(handle) : [], place: handle?.dataset.pins };
  arrange();
}

/** @param {Pair | []} pin */
function sendPin(pin) {
  const sender = find(document, ".plan-sender");
  if (!sender) return;
  sender.dataset.command = JSON.stringify({ do: "place", id: held.place, pin });
  sender.click();
}

// A run of arrow keys is one change to undo.
function sendNudges() {
  clearTimeout(nudged);
  if (held.pin) sendPin(held.pin);
  held.pin = undefined;
}

const thousandths = (/** @type {number} */ value) => Math.max(0, Math.min(1000, Math.round(value)));

/** @param {MouseEvent} event */
function pinAt({ clientX, clientY }) {
  const { x, y, width, height } = must(find(document, ".plan-picture")).getBoundingClientRect();
  const [across, down] = [(clientX - x) / width, (clientY - y) / height];
  held.pin = undefined;
  if (Math.min(across, down) >= 0 && Math.max(across, down) <= 1)
    sendPin([thousandths(across * 1000), thousandths(down * 1000)]);
  hold(null);
}

document.addEventListener("click", (event) => {
  const { target } = event;
  if (!(target instanceof Element) || (justDragged && event.isTrusted)) return;
  const handle = closest(target, HANDLES);
  if (handle && !handle.closest(".plan")) {
    // From the sheet, which on a phone is another tab.
    find(document, "[data-show=stage]")?.click();
    hold(handle);
    tokenOf(held.actors[0])?.focus({ preventScroll: true });
    tokenOf(held.actors[0])?.scrollIntoView({ block: "center", inline: "center" });
  } else if (handle) hold(isHeld(handle) ? null : handle);
  else if (target.matches(".plan-target")) held.sentTo = placeOf(must(closest(target, "button")));
  else if (target.closest(".plan-unpin")) {
    held.pin = undefined;
    sendPin([]);
    hold(null);
  } else if (held.place && target.closest(".plan-board")) pinAt(event);
});

/**
 * The nearest place on offer in that direction.
 * @type {(from: Element, way: Pair) => HTMLElement | undefined}
 */
function towards(from, way) {
  const middle = (/** @type {Element} */ element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const [x, y] = middle(from.closest("[data-place]") ?? from);
  const ahead = all(".plan-target:not([hidden])").flatMap((target) => {
    const [across, down] = [middle(target)[0] - x, middle(target)[1] - y];
    const [along, aside] = [across * way[0] + down * way[1], Math.abs(across * way[1] + down * way[0])];
    return along > 2 ? [{ target, distance: along + 2 * aside }] : [];
  });
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.target;
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (!(target instanceof Element) || !(held.place || held.actors.length) || !find(document, ".plan")) return;
  if (key === "Escape") {
    event.preventDefault(); // or the dialog would close too
    if (target.matches(".plan-target")) tokenOf(held.actors[0])?.focus();
    dropGhost();
    return hold(null);
  }
  if (!(key in ARROWS) || !target.closest(".plan")) return;
  event.preventDefault();
  if (!held.place) return towards(target, ARROWS[key])?.focus();
  const [x, y] = JSON.parse(must(heldPlace()).dataset.pin ?? "[500, 500]");
  held.pin = [thousandths(x + NUDGE * ARROWS[key][0]), thousandths(y + NUDGE * ARROWS[key][1])];
  clearTimeout(nudged);
  nudged = setTimeout(sendNudges, NUDGES_SENT_AFTER_MS);
  arrange();
});

function dropGhost() {
  drag?.ghost?.remove();
  drag = null;
}

document.addEventListener("pointerdown", ({ target, clientX, clientY, button }) => {
  const handle = target instanceof Element && !button ? closest(target, `.plan :is(${HANDLES})`) : null;
  dropGhost();
  justDragged = false;
  drag = handle && { handle, from: [clientX, clientY] };
});

document.addEventListener("pointermove", ({ clientX, clientY }) => {
  if (!drag) return;
  if (!drag.ghost) {
    if (Math.hypot(clientX - drag.from[0], clientY - drag.from[1]) < DRAG_FROM_PX) return;
    const { handle } = drag;
    drag.ghost = Object.assign(document.createElement("div"), { className: "plan-ghost" });
    drag.ghost.append(find(handle, ".face")?.cloneNode(true) ?? must(handle.textContent));
    (handle.closest("dialog") ?? document.body).append(drag.ghost);
    // One face of a group that is held takes the others along.
    if (!held.actors.includes(handle.dataset.token ?? "")) hold(handle);
  }
  Object.assign(drag.ghost.style, { left: `${clientX}px`, top: `${clientY}px` });
});

document.addEventListener("pointerup", (event) => {
  const dragged = Boolean(drag?.ghost);
  dropGhost();
  if (!dragged) return;
  // The browser may follow a drag with a click.
  justDragged = true;
  setTimeout(() => {
    justDragged = false;
  });
  if (held.place) return pinAt(event);
  const under = document.elementFromPoint(event.clientX, event.clientY)?.closest("[data-place]");
  const target = under && find(under, ".plan-target:not([hidden])");
  if (target) target.click();
  else hold(null);
});

document.addEventListener("pointercancel", dropGhost);
// An image's own dragging would take the pointer away.
document.addEventListener("dragstart", (event) => drag && event.preventDefault());
document.getElementById("modal")?.addEventListener("close", () => isGm && hold(null));
