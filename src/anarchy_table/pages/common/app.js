// What taps, keys and forms do. Controls say it with data attributes; see docs/pages.md.

import { current, peek } from "../live/live.js";
import { followTick } from "../story/audience.js";
import { chime } from "./chime.js";
import * as dialogs from "./dialogs.js";
import { byId, closest, find, findAll, isField, must, ofKind, parse } from "./dom.js";
import * as forms from "./forms.js";
import { dismiss, dropDraftLater, keepDraft } from "./keepsakes.js";
import { commandsUrl, post, request, root } from "./net.js";
import "./preferences.js";
import "./quiet_menu.js";
import { local, session } from "./stored.js";
import { guardUntil } from "./taps.js";
import { hush, tell } from "./toast.js";

const isGm = document.body.matches(".gm");
/** @type {Set<string>} */
const underWay = new Set();

/**
 * @param {HTMLElement} control
 * @param {Command} command
 */
async function send(control, command) {
  const url = closest(control, "[data-url]")?.dataset.url ?? commandsUrl;
  const intent = JSON.stringify(command);
  if (underWay.has(intent)) return;
  if (control.dataset.confirm && !confirm(control.dataset.confirm)) return;
  if (!control.matches("[data-repeat], [data-auto]")) underWay.add(intent);
  const clear = control instanceof HTMLFormElement && "reset" in control.dataset ? forms.clearLater(control) : null;
  const dropDraft = "draft" in control.dataset ? dropDraftLater(control) : null;
  // The next change of a total counts from this one, whether or not the reply has come.
  const totals = [...control.querySelectorAll("input")].filter((field) =>
    field.matches("[data-auto] [data-difference]"),
  );
  // Enter both changes a field and submits its form.
  if (totals.length && !totals.some(forms.isEdited)) return;
  for (const total of totals) total.defaultValue = total.value;
  const posted = post(url, command);
  guardUntil(posted);
  if (control.closest("dialog")) dialogs.refreshAfter(posted);
  const reply = await posted;
  underWay.delete(intent);
  if (!reply.ok) {
    for (const total of totals) forms.catchUp(total);
    return failed(control, command, reply);
  }
  clear?.();
  dropDraft?.();
  dialogs.rememberHabits(control, command);
  // A new scene starts with its text being read aloud.
  if (command.do === "next_scene" && isGm) dialogs.deselect();
  succeeded(control, reply);
}

/**
 * @param {HTMLElement} control
 * @param {Command} command
 * @param {Failure} reply
 */
function failed(control, command, reply) {
  const { expect_dice, expect_against, ...asked } = command;
  const override = () => send(control, isGm ? { ...command, force: true } : { do: "ask", command: asked });
  const situation = () => [control.isConnected, current(), control.matches("form") || control.dataset.command].join();
  const [before, wasOffline] = [situation(), reply.error === "unreachable"];
  const brief = reply.error === "stale";
  tell(reply.message, {
    rule: reply.rule,
    override: reply.error === "refused" ? override : null,
    holds: () => brief || (!wasOffline && situation() === before),
    brief,
  });
  if (brief) dialogs.refresh();
}

/**
 * @param {HTMLElement} control
 * @param {Success} reply
 */
function succeeded(control, reply) {
  hush();
  if ("into" in control.dataset) return dialogs.poll(byId(control.dataset.into), reply);
  if (reply.html) return dialogs.show(reply); // a question, in place of the deed
  if (reply.next) return location.assign(reply.next);
  if ("opensTable" in control.dataset) return location.assign(`${root}t/${reply.id}/`);
  if (document.querySelector("[data-reload]")) return location.reload();
  // Before the dialog closes, which lays the page out.
  if (["hits", "attacks", "tests"].some((name) => name in reply)) peek(true);
  if (control.closest("dialog") && !control.closest("[data-stay]")) dialogs.close();
  if (control.dataset.done) tell(`${control.dataset.done} ${reply.show ?? ""}`, { brief: !reply.show });
  if (isGm && reply.ids) dialogs.select(reply.ids[0]);
  // A new entry is pushed to this page too, which fetches the sheet then.
  dialogs.refresh({ sheet: !("entry" in reply) });
}

/** @type {Record<string, (control: HTMLElement) => void>} */
const taps = {
  "button[data-command]": (button) => send(button, parse(button.dataset.command)),
  "[data-panel]": (button) => dialogs.open("panel", parse(button.dataset.panel)),
  "[data-dialog]": async (button) => {
    const { dialog, reads, dismiss: notice } = button.dataset;
    const form = "saves" in button.dataset && button.closest("form");
    if (form && [...form.elements].filter(isField).some(forms.isEdited)) {
      if (!form.reportValidity()) return;
      await send(form, dialogs.command(form));
      if (document.querySelector("dialog[open]")) return; // it was refused
    }
    await dialogs.open(must(dialog));
    if (!document.querySelector("dialog[open]")) return;
    if (notice !== undefined && button.isConnected) dismiss(button);
    // If this fails, the notice stays, which is all that its reader needs to know.
    if (reads) post("read", { page: reads });
  },
  "[data-close]": dialogs.close,
  "[data-deselect]": dialogs.deselect,
  "[data-dismiss]": dismiss,
  "[data-step]": forms.step,
  "[data-move]": forms.move,
  "[data-print]": () => print(),
  "[data-copy]": (button) => {
    const text = ofKind(HTMLTextAreaElement, byId(button.dataset.copy));
    text.focus();
    text.setSelectionRange(0, text.value.length);
    // The clipboard API needs a secure context, which phones lack.
    const copied = document.execCommand("copy");
    tell(must(copied ? button.dataset.done : button.dataset.failed), { brief: copied });
  },
  "[data-share]": async (button) => {
    try {
      await navigator.share({ text: ofKind(HTMLTextAreaElement, byId(button.dataset.share)).value });
    } catch (failure) {
      // Closing the device's own menu is no failure. Otherwise, the text can still be copied.
      if (!(failure instanceof DOMException && failure.name === "AbortError")) find(document, "[data-copy]")?.click();
    }
  },
  "#peek": (button) => peek(button.getAttribute("aria-expanded") === "false"),
  "[data-select]": async (button) => {
    dialogs.close();
    await dialogs.select(must(button.dataset.select));
    byId("selected").scrollIntoView({ block: "nearest" });
    byId("selected").focus({ preventScroll: true });
  },
  "[data-unfold]": (button) => {
    const sheet = byId(button.dataset.unfold);
    must(sheet.querySelector("details")).open = true;
    sheet.scrollIntoView();
  },
  "[data-show]": (button) => {
    must(document.querySelector("main")).dataset.tab = button.dataset.show;
    for (const tab of must(button.parentElement).children) tab.setAttribute("aria-pressed", String(tab === button));
    hush();
    peek(false);
    scrollTo(0, 0);
  },
  "[data-chime]": (button) => {
    local.set("chime", local.get("chime") ? null : "on");
    button.setAttribute("aria-pressed", String(Boolean(local.get("chime"))));
    chime();
  },
  ".gm .gauges .boxes i": (box) => {
    const gauge = must(box.parentElement);
    const boxes = [...gauge.children];
    const number = boxes.indexOf(box) + 1;
    const ticked = boxes.filter((other) => other.matches(".on")).length;
    const actor = must(closest(box, "[data-actor]")).dataset.actor;
    send(box, { do: "correct", actor, [must(gauge.dataset.monitor)]: number === ticked ? number - 1 : number });
  },
};

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  for (const [selector, act] of Object.entries(taps)) {
    const control = closest(target, selector);
    if (control) return act(control);
  }
});

document.addEventListener("submit", async (event) => {
  const form = ofKind(HTMLFormElement, event.target);
  if (form.getAttribute("method") === "post") return; // a plain form, which leads to another page
  event.preventDefault();
  if (!form.dataset.command) return;
  if (form.id === "panel") await dialogs.settled();
  const command = { ...dialogs.command(form), ...parse(event.submitter?.dataset.with ?? "{}") };
  if ("toPanel" in form.dataset) dialogs.open("panel", command);
  else send(form, command);
});

/** @param {HTMLFormElement} form */
async function follow(form) {
  const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  const url = `?${new URLSearchParams(fields)}`;
  if (!form.dataset.follow) return location.assign(url);
  history.replaceState(null, "", url);
  const reply = await request(url);
  if (!reply.ok || url !== location.search) return;
  const fresh = new DOMParser().parseFromString(must(reply.html), "text/html").getElementById(form.dataset.follow);
  byId(form.dataset.follow).replaceWith(must(fresh));
}

document.addEventListener("input", ({ target }) => {
  if (!isField(target)) return;
  const form = target.form;
  if ("filter" in target.dataset) return forms.filter(target);
  forms.keepSingle(target);
  forms.propose(target);
  followTick(target);
  if (form && "carried" in form.dataset) forms.carry(form);
  if (form && "draft" in form.dataset) keepDraft(form);
  if (form?.matches("[data-redraw]") && target.name && target.validity.valid) {
    hush();
    dialogs.redraw(form);
  }
  if (form?.matches("[data-follow]")) follow(form);
  if (form?.dataset.into) byId(form.dataset.into).replaceChildren();
});

document.addEventListener("change", async ({ target }) => {
  if (!isField(target)) return;
  if (target.form?.matches("[data-auto]")) target.form.requestSubmit();
  if ("panels" in target.dataset && target.value) {
    dialogs.open("panel", parse(target.value));
    target.value = "";
  }
  if (target.dataset.reopen) dialogs.open(target.dataset.reopen + encodeURIComponent(target.value));
  if (target instanceof HTMLInputElement && target.dataset.upload && target.files?.length) {
    const [file] = target.files;
    if (target.dataset.confirm && !confirm(target.dataset.confirm)) {
      target.value = "";
      return;
    }
    const { upload } = target.dataset;
    const url = `${upload}${upload.includes("?") ? "&" : "?"}name=${encodeURIComponent(file.name)}`;
    const reply = await request(url, file);
    const asking = reply.ok && reply.html?.includes("data-said") && (await import("../sheet_import/answering.js"));
    target.value = "";
    if (reply.ok && reply.next) location.assign(reply.next);
    else dialogs.show(reply.ok ? reply : { ...reply, message: `${file.name} — ${reply.message}` });
    if (asking) asking.answering(must(find(byId("modal"), "form")), (said) => request(asking.saying(url, said), file));
  }
});

const WRITING_MS = 2000;
let writingUntil = 0;

document.addEventListener("pointerdown", () => {
  writingUntil = 0;
});

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (!(target instanceof Element)) return;
  if (key === "Enter" && event.repeat && target.matches("button")) return event.preventDefault();
  if (key === "Enter" && isField(target) && "filter" in target.dataset) {
    event.preventDefault();
    const found = target.value.trim() ? forms.firstFound(must(closest(target, "[data-filtered]"))) : null;
    // What changes the table is only shown: a second Enter confirms it.
    return found?.matches("[data-command], [data-with]") ? found.focus() : found?.click();
  }
  // Another screen can take a field away in mid-sentence, and the rest of the words must not act as shortcuts.
  const writing = key.length === 1 && (target.matches("input, textarea") || Date.now() < writingUntil);
  if (writing) writingUntil = Date.now() + WRITING_MS;
  else if (["Enter", "Escape", "Tab"].includes(key)) writingUntil = 0;
  const busy = writing || target.matches("input, textarea, select") || document.querySelector("dialog[open]");
  if (!isGm || busy || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  const control = findAll(document, "[data-key]").find((one) => one.dataset.key === key);
  if (control) {
    event.preventDefault();
    control.click();
  }
});

if (document.querySelector("[data-waiting]")) {
  setInterval(async () => {
    const reply = await request("rank");
    const stillWaiting = reply.ok ? reply.rank === "pending" : reply.error === "unreachable";
    if (!stillWaiting) location.reload();
  }, 700);
} else if (session.get("unseated") && document.querySelector(".lineup")) {
  // A seat that went with a restored backup comes back if the host changes their mind.
  setInterval(async () => {
    const reply = await request("rank");
    if (reply.ok && reply.rank === "seated") location.reload();
  }, 3000);
}
