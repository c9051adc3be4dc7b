// Hands the link's fragment to the application, and goes on to its character.

import { byId, must } from "../common/dom.js";
import { request } from "../common/net.js";

async function open() {
  const reply = await request(location.pathname, new Blob([location.hash]));
  // Going back must not open the link again.
  if (reply.ok) return location.replace(must(reply.next));
  byId("opening").hidden = true;
  byId("not-opened").hidden = false;
  byId("not-opened").textContent = reply.message;
}

addEventListener("hashchange", open);
open();
