// The reference stays open in a tab of its own, while the table's options change and other rules are asked for.

import { find, findAll, must, ofKind } from "../common/dom.js";
import { filter } from "../common/forms.js";
import { request } from "../common/net.js";

async function showOptions() {
  const reply = await request(location.pathname);
  if (!reply.ok) return;
  const fresh = findAll(new DOMParser().parseFromString(must(reply.html), "text/html"), "main .badge");
  for (const [place, badge] of findAll(document, "main .badge").entries()) badge.replaceWith(fresh[place] ?? badge);
}

function showRule() {
  const box = ofKind(HTMLInputElement, find(document, "[data-filter]"));
  box.value = "";
  filter(box);
  document.getElementById(decodeURIComponent(location.hash.slice(1)))?.scrollIntoView();
  showOptions();
}

// Unlike `hashchange`, this also fires when the same rule is asked for again.
addEventListener("popstate", showRule);
addEventListener("focus", showOptions);
document.addEventListener("visibilitychange", () => document.hidden || showOptions());
