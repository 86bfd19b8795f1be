// What every page has.
import { linkBackToMatch } from "./page/back-to-match.js";
import { lightCells } from "./page/cells.js";
import { keepOffline } from "./page/offline.js";
import { cueScrolling } from "./page/scrolling.js";

lightCells();
cueScrolling();
linkBackToMatch();
// After the page has loaded, so that fetching the rest of the site does not slow it.
addEventListener("load", keepOffline);
