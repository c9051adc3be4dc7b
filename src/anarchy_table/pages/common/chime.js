// The chime that calls a page's reader.

import { local } from "./stored.js";

const STALE_MS = 1000;
/** @type {AudioContext | undefined} */
let audio;

function wake() {
  audio ??= new AudioContext();
  return audio.resume().catch(() => {});
}

export async function chime() {
  if (!local.get("chime")) return;
  navigator.vibrate?.([80, 60, 80]);
  const asked = Date.now();
  await wake();
  // Sound that was not allowed yet comes back at the next tap, when this chime would mean nothing.
  if (audio?.state !== "running" || Date.now() - asked > STALE_MS) return;
  const [tone, volume] = [audio.createOscillator(), audio.createGain()];
  tone.frequency.value = 880;
  volume.gain.setValueAtTime(0.15, audio.currentTime);
  volume.gain.exponentialRampToValueAtTime(0.001, audio.currentTime + 0.4);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.4);
}

// iOS starts sound only during a tap, and stops it again whenever the phone locks or rings.
for (const gesture of ["touchend", "click", "keydown"])
  addEventListener(gesture, () => local.get("chime") && audio?.state !== "running" && wake(), { capture: true });
