// Starts whatever the page needs.

import { findToday, showProgress } from "./indexes.js";
import { byId } from "./page.js";
import { play } from "./player.js";

if (document.body.classList.contains("play")) play();
else if (document.body.classList.contains("paper")) findToday();
else if (document.body.classList.contains("forward")) location.replace(byId("onward").getAttribute("href") ?? "");
else for (const event of ["pageshow", "storage"]) addEventListener(event, showProgress);
