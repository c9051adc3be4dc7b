// The socket that keeps a table's page current, and the chime that calls its reader.

import { refresh, select } from "./dialogs.js";
import { must } from "./dom.js";
import { morph } from "./drawing.js";
import { hideDismissed } from "./keepsakes.js";
import { watch } from "./motion.js";
import { request } from "./net.js";
import { hushIfOver } from "./toast.js";

const SILENCE_MS = 35000; // two missed heartbeats
const banner = document.getElementById("offline");
export const current = () => document.getElementById("turn-bar")?.dataset.current;
const calling = () => [...document.querySelectorAll("main [data-attention]")].map((element) => element.id);
/** @type {WebSocket | undefined} */
let socket;
/** @type {AudioContext | undefined} */
let audio;
let watchdog = 0;
let retry = 0;
let delay = 250;
// What the page came with, until a push may have changed it.
let served = document.querySelector("main")?.dataset.drawn;

const showNarrator = () =>
  document.querySelector(".turn .now")?.scrollIntoView({ block: "nearest", inline: "nearest" });

/**
 * @param {HTMLElement} container
 * @param {Patch} change
 */
function patch(container, { order, html }) {
  const wanted = new Set(order);
  for (const child of [...container.children]) if (!wanted.has(child.id)) child.remove();
  for (const [place, id] of order.entries()) {
    const find = () => [...container.children].find((child) => child.id === id);
    if (id in html && find()) morph(must(find()), html[id].trim(), "outerHTML");
    else if (id in html) container.insertAdjacentHTML("beforeend", html[id]);
    // Moving a node drops its focus, so only one that is out of place moves.
    if (container.children[place] !== find()) container.insertBefore(must(find()), container.children[place]);
  }
}

/** @param {Record<string, Patch>} containers */
function receive(containers) {
  const [before, called] = [current(), calling()];
  const animate = watch();
  for (const [name, change] of Object.entries(containers)) {
    const container = document.getElementById(name);
    if (container) patch(container, change);
  }
  hideDismissed();
  hushIfOver();
  if (!Object.keys(containers).length) return;
  const now = current();
  if (document.body.matches(".gm") && now && now !== before) select(now);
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
  feed.scrollTop = 0;
  // On a GM's phone, the log is below everything else.
  if (feed.getBoundingClientRect().top > innerHeight) feed.scrollIntoView();
}

export function chime() {
  if (!localStorage.chime) return;
  navigator.vibrate?.([80, 60, 80]);
  audio ??= new AudioContext();
  audio.resume();
  const [tone, volume] = [audio.createOscillator(), audio.createGain()];
  tone.frequency.value = 880;
  volume.gain.setValueAtTime(0.15, audio.currentTime);
  volume.gain.exponentialRampToValueAtTime(0.001, audio.currentTime + 0.4);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.4);
}

function hangUp() {
  clearTimeout(watchdog);
  clearTimeout(retry);
  if (!socket) return;
  socket.onclose = socket.onmessage = null;
  socket.close();
}

/** @param {number} milliseconds */
function expect(milliseconds) {
  clearTimeout(watchdog);
  watchdog = setTimeout(lost, milliseconds);
}

function connect() {
  hangUp();
  const address = new URL(served ? `live?drawn=${served}` : "live", location.href);
  socket = new WebSocket(address.href.replace(/^http/, "ws"));
  socket.onclose = lost;
  socket.onmessage = (event) => {
    must(banner).hidden = true;
    delay = 250;
    expect(SILENCE_MS);
    document.body.dataset.connected = "";
    receive(JSON.parse(event.data));
    if (served) showNarrator();
    served = undefined;
  };
  expect(5000);
}

async function lost() {
  hangUp();
  must(banner).hidden = false;
  delete document.body.dataset.connected;
  retry = setTimeout(connect, delay);
  delay = Math.min(2 * delay, 3000);
  // A seat that the GM has freed goes back to the page that asks for one.
  const reply = await request("rank");
  const unseated = reply.ok ? reply.rank === "invited" || reply.rank === "pending" : reply.error === "unauthorized";
  if (!unseated) return;
  hangUp();
  location.reload();
}

if (banner) {
  // Reached from the reference's own tab, the table would be replaced by the next rule that it opens.
  if (!document.body.matches(".tv")) window.name = "";
  connect();
  addEventListener("online", connect);
  addEventListener("offline", lost);
  // A phone that slept may hold a socket that only looks open.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
}
