// A character who comes by a link opens on spending Karma.

import * as dialogs from "../common/dialogs.js";
import { byId, must } from "../common/dom.js";

if (location.hash === "#karma") {
  history.replaceState(null, "", location.pathname);
  dialogs.open(must(byId("spend-karma").dataset.dialog));
}
