// While the browser may evict the data: saying so, asking for copies, and offering to install.

import { local } from "../static/common/stored.js";
import { part } from "./bars.js";
import { saveCopy, unsaved } from "./copies.js";
import { base, hear, named } from "./place.js";

const SETTLE_MS = 500;
const dialog = /** @type {HTMLDialogElement} */ (part("protect"));
const installed = matchMedia("(display-mode: standalone)").matches;
// Every browser of an iPhone is Safari inside. An app installed from one has a storage of its own.
const storesApart = navigator.vendor.startsWith("Apple");
/** @type {(Event & {prompt(): Promise<unknown>}) | undefined} */
let offer;
let timer = 0;

async function review() {
  const kept = await navigator.storage.persisted?.();
  part("at-risk").hidden = Boolean(kept);
  if (kept) dialog.close();
  // The page's own reminder would say the same.
  const page = /** @type {HTMLIFrameElement} */ (part("page")).contentDocument;
  page?.documentElement?.classList.toggle("shell-reminds", !kept);
  if (kept || document.body.dataset.phase !== "ready") return;
  const tables = await unsaved().catch(() => undefined);
  if (!tables) return;
  const first = tables.find(({ table }) => location.hash.startsWith(`#/${table}`)) ?? tables[0];
  part("unsaved").hidden = part("save-copy").hidden = !first;
  if (!first) return;
  part("unsaved-name").textContent = first.name;
  part("unsaved-more").textContent = tables.length > 1 ? `+${tables.length - 1}` : "";
  part("save-copy").onclick = () => saveCopy(base + first.table + first.file);
}

function reviewSoon() {
  if (timer) return;
  timer = setTimeout(() => {
    timer = 0;
    review();
  }, SETTLE_MS);
}

/** Some browsers ask their user. Others decide alone, and say yes to an installed app. */
async function askToPersist() {
  await navigator.storage.persist?.().catch(() => false);
  await review();
}

function showWays() {
  part("install-apart").hidden = installed || !storesApart;
  part("install-here").hidden = part("install").hidden = installed || storesApart || !offer;
  part("install-by-menu").hidden = installed || storesApart || Boolean(offer);
}

function welcomeInstalled() {
  const welcomed = named("welcomed");
  part("arrived").hidden = !storesApart || local.get(welcomed) !== null;
  part("arrived-close").onclick = () => {
    part("arrived").hidden = true;
    local.set(welcomed, "yes");
  };
  askToPersist();
}

export function watchStorage() {
  let asked = false;
  hear((signal) => {
    const isChange = signal.type === "call" && signal.call.method !== "GET";
    // Once there is something to lose.
    if (isChange && !asked) {
      asked = true;
      askToPersist();
    }
    if (isChange) reviewSoon();
  });
  addEventListener("page-opened", review);
  addEventListener("python-ready", review);
  addEventListener("appinstalled", askToPersist);
  addEventListener("beforeinstallprompt", (event) => {
    offer = /** @type {typeof offer} */ (event);
    showWays();
  });
  part("protect-open").onclick = () => {
    showWays();
    dialog.showModal();
    askToPersist();
  };
  part("install").onclick = async () => {
    await offer?.prompt();
    offer = undefined; // it works once
    showWays();
  };
  part("protect-close").onclick = () => dialog.close();
  if (installed) welcomeInstalled();
  review();
}
