// The page where a sheet is pasted. The text stays in this browser until its sheet is sent.

import { byId, find, findAll, must, ofKind, parse } from "../common/dom.js";
import { read } from "../common/forms.js";
import { post, request } from "../common/net.js";
import { local } from "../common/stored.js";
import { tell } from "../common/toast.js";
import { answering, saidIn, saying } from "./answering.js";
import { forgetPreview, picker, preview, refuse, showPreview, startReading, text, watchText } from "./paste_box.js";

const MAX_SOURCE = 50000; // as in table/commands/sheets/edits.py
const form = ofKind(HTMLFormElement, byId("paste"));
const query = new URLSearchParams(location.search);
// A returned text has its own place, and so has an actor's. One meant for a contract can go to any of its scenes.
for (const name of ["row", "count", "hidden", "alias", "scene", "place", "stance", "owner"]) query.delete(name);
const shelf = `pasted ${location.pathname} ${query}`;
// What was said of a text outlasts its edits. Once it is sent, it waits in case the GM sends the text back.
const [saidShelf, sentShelf] = [`said ${location.pathname} ${query}`, `said and sent ${location.pathname}`];
let firstLine = ""; // of the text that it was said of
let typedBlanks = {}; // the server tells whether they are for this text
/** @type {WeakSet<File>} The files whose text is in the box, to be corrected. */
const shown = new WeakSet();

const keep = () => local.set(shelf, text.value);

/** Typed attributes are kept at once, since correcting the text takes the preview away. */
function keepBlanks() {
  const blanks = findAll(preview, "input[data-said]").map((one) => ofKind(HTMLInputElement, one));
  typedBlanks = Object.fromEntries(blanks.map((one) => [one.dataset.said, one.value]));
  const said = /** @type {import("./answering.js").Said} */ (parse(local.get(saidShelf) ?? "{}"));
  if (blanks.length) local.set(saidShelf, JSON.stringify({ ...said, ...typedBlanks }));
}

/** @param {Blob} file a PDF or a link, whose text goes into the box as if it had been pasted */
async function openAsText(file) {
  forgetPreview();
  const isLatest = startReading();
  const reply = await request(form.action.replace("paste/read", "paste/text"), file);
  if (!isLatest()) return;
  if (!reply.ok) return refuse(reply.message, file instanceof File ? file : undefined);
  text.value = must(reply.html);
  keep();
  await show();
}

/** @param {File} [file] */
async function show(file) {
  forgetPreview();
  const isLatest = startReading();
  const url = new URL(form.action);
  if (file) url.searchParams.set("name", file.name);
  const body = file ?? new Blob([text.value]);
  const reread = (/** @type {import("./answering.js").Said} */ said) => request(saying(url.href, said), body);
  const said = /** @type {import("./answering.js").Said} */ (parse(local.get(saidShelf) ?? "{}"));
  firstLine = text.value.trim().split("\n")[0];
  let reply = await reread(said);
  // What was said of another version of the text may make this one unreadable, with no line left to undo it.
  const spoilt = !reply.ok || reply.html?.includes("data-refused");
  if (spoilt && Object.keys(said).length && isLatest()) reply = await reread({});
  if (!isLatest()) return;
  if (!reply.ok) return refuse(reply.message, file);
  showPreview(reply);
  /** @param {HTMLElement} drawn */
  const ready = (drawn) => drawn.addEventListener("submit", (event) => send(event, file));
  const first = must(find(preview, "form"));
  ready(first);
  keepBlanks();
  answering(first, reread, (drawn) => {
    ready(drawn);
    local.set(saidShelf, JSON.stringify(saidIn(drawn)));
  });
}

/**
 * @param {SubmitEvent} event
 * @param {File} [file] what was read, if it was not the text
 */
function send(event, file) {
  event.preventDefault();
  event.stopPropagation();
  const chosen = ofKind(HTMLFormElement, event.target);
  const typed = !file || shown.has(file);
  const source = typed && text.value.length <= MAX_SOURCE ? text.value : "";
  const how = parse(event.submitter?.dataset.with ?? "{}");
  const submit = async (more = {}) => {
    if (chosen.inert) return;
    chosen.inert = true;
    const reply = await post(must(chosen.dataset.url), { ...read(chosen), ...how, source, ...more });
    if (reply.ok && how.to_builder) return location.assign(must(reply.next)); // nothing is sent yet
    if (reply.ok) {
      if (typed) local.set(shelf, null);
      local.set(sentShelf, local.get(saidShelf) ?? null);
      local.set(saidShelf, null);
      return location.assign(must(reply.next));
    }
    chosen.inert = false;
    const mayForce = reply.error === "refused" && document.body.matches(".gm");
    tell(reply.message, { override: mayForce ? () => submit({ force: true }) : null });
  };
  submit();
}

/** A sheet can come in the address's fragment. It is taken out, so that a reload keeps any correction. */
function openLink() {
  const link = location.hash;
  if (!link.startsWith("#sheet=")) return false;
  history.replaceState(null, "", location.pathname + location.search);
  local.set(saidShelf, null);
  openAsText(new Blob([link]));
  return true;
}

picker.addEventListener("change", async () => {
  const file = picker.files?.[0];
  if (!file) return;
  local.set(saidShelf, null);
  const pdf = (await file.slice(0, 5).text()) === "%PDF-";
  const content = !pdf && file.size <= MAX_SOURCE ? await file.text() : "";
  if (content && !content.includes("\uFFFD") && !content.includes("\0")) {
    text.value = content;
    shown.add(file);
    keep();
  }
  await (pdf ? openAsText(file) : show(file));
  picker.value = "";
});
preview.addEventListener("input", keepBlanks);
watchText((replacesAll) => {
  keep();
  // Another sheet may well have a line in common with the last.
  if (replacesAll && text.value.trim().split("\n")[0] !== firstLine) local.set(saidShelf, JSON.stringify(typedBlanks));
}, show);

if (query.has("returned")) local.set(saidShelf, local.get(saidShelf) ?? local.get(sentShelf) ?? null);
if (text.value === text.defaultValue) text.value = local.get(shelf) ?? text.value;
if (!openLink() && text.value.trim() && !query.has("returned")) show();
addEventListener("hashchange", openLink);
