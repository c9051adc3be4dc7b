// Keeps a table's page current.

import { chime } from "../common/chime.js";
import { refresh, select } from "../common/dialogs.js";
import { must } from "../common/dom.js";
import { morph } from "../common/drawing.js";
import { hideDismissed } from "../common/keepsakes.js";
import { hushIfOver } from "../common/toast.js";
import { stayConnected } from "./connection.js";
import { watch } from "./motion.js";
import { patch } from "./patches.js";

const banner = document.getElementById("offline");
export const current = () => document.getElementById("turn-bar")?.dataset.current;
const calling = () => [...document.querySelectorAll("main [data-attention]")].map((element) => element.id);
const writingOnSheet = () => document.activeElement?.matches("#selected :is(textarea, [type=text], [type=number])");
const logged = () => [...document.querySelectorAll("#log article:not(.undone)")].map((entry) => entry.id);
let justServed = true;

const showNarrator = () =>
  document.querySelector(".turn .now")?.scrollIntoView({ block: "nearest", inline: "nearest" });

/**
 * Old entries also leave the log, but only from its end.
 * @param {string[]} before
 */
function somethingWasTakenBack(before) {
  const now = new Set(logged());
  const gone = before.findIndex((id) => !now.has(id));
  return gone === 0 || (gone > 0 && before.slice(gone).some((id) => now.has(id)));
}

/** @param {Record<string, Patch>} containers */
function receive(containers) {
  const entries = logged();
  const [before, called] = [current(), calling()];
  const animate = watch();
  for (const [name, change] of Object.entries(containers)) {
    const container = document.getElementById(name);
    if (container) patch(container, change, (region, html) => morph(region, html, "outerHTML"));
  }
  // A page that was served with no places has nothing of the plan yet.
  if (containers.board?.order.length) import("../places/plan_controls.js");
  hideDismissed();
  hushIfOver();
  if (!Object.keys(containers).length) return;
  const now = current();
  if (document.body.matches(".gm") && now && now !== before && !writingOnSheet()) select(now);
  if (somethingWasTakenBack(entries)) document.querySelector("table-search")?.dispatchEvent(new Event("stale"));
  refresh();
  showNarrator();
  animate();
  const fresh = calling().filter((id) => !called.includes(id));
  if (fresh.length) chime();
  if (fresh.some((id) => id.startsWith("action-"))) peek(true);
}

/** @param {boolean} expanded */
export function peek(expanded) {
  document.getElementById("peek")?.setAttribute("aria-expanded", String(expanded));
  const feed = document.querySelector("#feed .scroll");
  if (!expanded || !feed) return;
  // In the next frame, so that the page is laid out once, with the result in it.
  requestAnimationFrame(() => {
    feed.scrollTop = 0;
    // On a GM's phone, the log is below everything else.
    if (feed.getBoundingClientRect().top > innerHeight) feed.scrollIntoView();
  });
}

/**
 * @param {Record<string, Patch>} containers
 * @param {string} way
 */
function heard(containers, way) {
  must(banner).hidden = true;
  document.body.dataset.connected = way;
  receive(containers);
  if (justServed) showNarrator();
  justServed = false;
}

function lost() {
  must(banner).hidden = false;
  delete document.body.dataset.connected;
}

if (banner) {
  // Reached from the reference's own tab, the table would be replaced by the next rule that it opens.
  window.name = "";
  const main = document.querySelector("main");
  stayConnected(main?.dataset.drawn, heard, lost, main?.dataset.regions);
}
