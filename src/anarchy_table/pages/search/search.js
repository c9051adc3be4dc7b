// The part of the search dialog that the server fills: <table-search data-url="search?">, beside a `data-filter` box.

import { closest, find, isField, must, ofKind } from "../common/dom.js";
import { firstFound } from "../common/forms.js";
import { request } from "../common/net.js";

const PAUSE_MS = 250;
const SHORTEST = 2;
// The server reads the log in short looks, so that play goes on between them. These many follow by themselves.
const LOOKS = 5;
const ENOUGH = 20;

class TableSearch extends HTMLElement {
  timer = 0;
  edition = 0; // a reply to anything but the latest request is dropped
  words = "";

  connectedCallback() {
    const finder = must(closest(this, "[data-filtered]"));
    const box = ofKind(HTMLInputElement, finder.querySelector("[data-filter]"));
    box.addEventListener("input", () => this.typed(box.value.trim()));
    this.addEventListener("stale", () => this.typed(this.words));
    box.addEventListener("keydown", ({ key }) => {
      // After the page's own handler, which would otherwise take this Enter for a tap on the result.
      if (key === "Enter" && !firstFound(finder)) setTimeout(() => find(this, ":is(a, button).hit")?.focus());
    });
    this.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLButtonElement && target.matches(".further button"))
        this.look(target.value, LOOKS, true);
    });
  }

  disconnectedCallback() {
    clearTimeout(this.timer);
  }

  /** @param {string} words */
  typed(words) {
    clearTimeout(this.timer);
    this.edition++;
    this.words = words;
    const worthIt = words.length >= SHORTEST;
    this.setAttribute("aria-busy", String(worthIt));
    if (worthIt) this.timer = setTimeout(() => this.look("", LOOKS), PAUSE_MS);
    else this.replaceChildren();
  }

  /**
   * @param {string} from where in the log the last look stopped, as a query string
   * @param {number} looks
   */
  async look(from, looks, tapped = false) {
    const mine = ++this.edition;
    const reply = await request(`${this.dataset.url}&${new URLSearchParams({ q: this.words })}&${from}`);
    if (mine !== this.edition) return;
    this.setAttribute("aria-busy", "false");
    if (!from) this.replaceChildren();
    find(this, ".warning")?.remove();
    if (!reply.ok) {
      this.append(Object.assign(document.createElement("p"), { className: "warning", textContent: reply.message }));
      return;
    }
    find(this, ".further")?.remove();
    this.insertAdjacentHTML("beforeend", must(reply.html));
    const further = this.querySelector(".further button");
    if (!(further instanceof HTMLButtonElement)) return;
    if (tapped) further.focus({ preventScroll: true });
    if (looks > 1 && this.querySelectorAll(".hit").length < ENOUGH) this.look(further.value, looks - 1, tapped);
  }
}

// The GM's page has all its shortcuts in app.js.
document.addEventListener("keydown", (event) => {
  const busy = isField(event.target) || document.querySelector(".gm, dialog[open]");
  const button = event.key === "/" && !busy ? find(document, '[data-dialog^="dialog/search"]') : null;
  if (!button) return;
  event.preventDefault();
  button.click();
});

customElements.define("table-search", TableSearch);
