// A text that is saved as it is typed, and that no reload, outage or second tab can lose.
//
//   <self-saving data-url="admin" data-command='{"task": "notes"}'>
//     <textarea name="notes">…</textarea> {{ self_saving.status() }}
//   </self-saving>
//
// It posts the command with the field's text and `base`, the text that this one started from. The server merges
// those with its own (engine/text_merge.py) and answers `{ok, text}`. Until then, this browser keeps a draft.

import { find, findAll, must, ofKind, parse } from "./dom.js";
import { showText } from "./drawing.js";
import { request } from "./net.js";
import { local } from "./stored.js";

const PAUSE_MS = 400;
const RETRY_MS = 2000;
const SHELF = `unsaved ${location.pathname} `;

/**
 * @typedef {{url: string, command: Command, name: string}} Target
 * @typedef {{target: Target, base: string, text: string, sent: string | null}} Kept
 * @typedef {"saved" | "saving" | "waiting" | "refused"} Status
 */

/** @type {Draft[]} */
const drafts = [];
/** @param {Target} target */
const draftsOf = (target) => drafts.filter((draft) => JSON.stringify(draft.target) === JSON.stringify(target));

/** It outlives its field, so that closing a dialog never stops a save. */
class Draft {
  // Each has a place of its own, so that two tabs never write over each other.
  key = SHELF + crypto.getRandomValues(new Uint32Array(2)).join("-");
  /** @type {Status} */
  status = "saved";
  reason = "";
  busy = false;
  timer = 0;
  onChange = () => {};

  /** @param {Kept} kept */
  constructor({ target, base, text, sent }) {
    this.target = target;
    this.base = base;
    this.text = text;
    // A text that got no answer may have been saved. It is sent again first, or the server would take it for
    // someone else's and keep it beside what was typed after it.
    this.sent = sent;
    drafts.push(this);
  }

  get unsaved() {
    return this.text !== this.base || this.sent !== null;
  }

  /** @returns {boolean} whether the browser had room for it */
  keep() {
    const { target, base, text, sent } = this;
    return local.set(this.key, this.unsaved ? JSON.stringify({ target, base, text, sent }) : null);
  }

  /** @param {Status} status */
  report(status) {
    this.status = status;
    this.onChange();
  }

  /** @param {number} milliseconds */
  saveIn(milliseconds) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), milliseconds);
  }

  /** @param {string} text */
  type(text) {
    this.text = text;
    this.keep();
    if (this.status !== "waiting") this.report("saving");
    this.saveIn(PAUSE_MS);
  }

  // The reply to a save that is under way may be older than the change that was just heard of.
  catchUp() {
    if (this.busy) setTimeout(() => this.catchUp(), PAUSE_MS);
    else if (!this.unsaved) this.save();
  }

  // With nothing to save, this fetches what was typed elsewhere.
  async save() {
    if (this.busy) return;
    this.busy = true;
    const { url, command, name } = this.target;
    const sent = this.sent ?? this.text;
    const changes = sent !== this.base;
    this.sent = changes ? sent : null;
    this.keep();
    const reply = await request(url, { ...command, [name]: sent, base: this.base });
    this.busy = false;
    if (!reply.ok) return this.failed(reply, sent);
    this.sent = null;
    // If typing went on meanwhile, the field is left alone, and the next save brings the rest.
    if (this.text === sent) this.base = this.text = /** @type {Success & {text: string}} */ (reply).text;
    else this.base = sent;
    this.keep();
    this.report(this.unsaved ? "saving" : "saved");
    if (this.unsaved) this.saveIn(PAUSE_MS);
    if (changes) for (const other of draftsOf(this.target)) if (other !== this) other.saveIn(0);
  }

  /**
   * @param {Failure} failure
   * @param {string} sent
   */
  failed({ error, message }, sent) {
    const answered = error !== "unreachable";
    if (answered) this.sent = null;
    const kept = this.keep();
    if (!this.unsaved) return this.report("saved");
    this.reason = message;
    this.report(answered || !kept ? "refused" : "waiting");
    // Trying the same text again cannot mend a refusal that is about the text.
    if (this.text !== sent || (error !== "limit" && error !== "invalid")) this.saveIn(RETRY_MS);
  }
}

class SelfSaving extends HTMLElement {
  /** @type {Draft | undefined} */
  draft;

  connectedCallback() {
    const field = ofKind(HTMLTextAreaElement, this.querySelector("textarea"));
    const target = { url: must(this.dataset.url), command: parse(this.dataset.command), name: field.name };
    const known = draftsOf(target);
    // On a slow network, the field can be typed in before this script arrives.
    const typed = field.value;
    const text = known.length || this.draft ? typed : field.defaultValue;
    const draft = known.find((one) => one.unsaved) ?? known[0] ?? new Draft({ target, base: text, text, sent: null });
    if (!draft.unsaved && !draft.busy) draft.base = draft.text = text;
    this.draft = draft;
    draft.onChange = () => {
      showText(field, draft.text);
      for (const line of findAll(this, "[role=status] > span")) line.hidden = !line.matches(`.${draft.status}`);
      must(find(this, ".reason")).textContent = draft.reason;
    };
    if (typed !== text) draft.type(typed);
    draft.onChange();
    field.oninput = () => draft.type(field.value);
    field.onfocus = () => draft.save();
  }

  disconnectedCallback() {
    if (this.draft?.unsaved) this.draft.save();
  }
}

/** A live region whose `data-version` changes with the stored text of the `<self-saving>` before its container. */
class SavedText extends HTMLElement {
  static observedAttributes = ["data-version"];

  /**
   * @param {string} _name
   * @param {string | null} before
   * @param {string | null} now
   */
  attributeChangedCallback(_name, before, now) {
    const field = this.parentElement?.previousElementSibling;
    if (before && before !== now && field instanceof SelfSaving) field.draft?.catchUp();
  }
}

// What an earlier visit, or another tab, has not managed to save.
for (const key of local.keys(SHELF)) {
  const kept = local.get(key);
  if (!kept) continue;
  const draft = new Draft(JSON.parse(kept));
  if (draft.keep()) local.set(key, null);
  draft.report("saving");
  draft.save();
}
customElements.define("self-saving", SelfSaving);
customElements.define("saved-text", SavedText);
