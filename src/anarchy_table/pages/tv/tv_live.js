// Keeps the TV's page current. It and all that it imports must run in Chromium 76, which TVs of 2021 have.

import { byId } from "../common/dom.js";
import { stayConnected } from "../live/connection.js";
import { patch } from "../live/patches.js";

// An old browser can run neither this nor idiomorph, and only goes without their animations.
let watch = () => () => {};
import("../live/motion.js").then(
  (motion) => {
    watch = motion.watch;
  },
  () => {},
);

/** @type {(region: Element, html: string) => void} */
function redraw(region, html) {
  if (typeof Idiomorph === "undefined") region.outerHTML = html;
  else Idiomorph.morph(region, html, { morphStyle: "outerHTML" });
}

/** @type {(containers: Record<string, Patch>, way: string) => void} */
function heard(containers, way) {
  byId("offline").hidden = true;
  document.body.dataset.connected = way;
  const animate = watch();
  for (const [name, change] of Object.entries(containers)) patch(byId(name), change, redraw);
  animate();
}

function lost() {
  byId("offline").hidden = false;
  delete document.body.dataset.connected;
}

stayConnected(undefined, heard, lost);
