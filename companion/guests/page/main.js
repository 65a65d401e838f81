// Puts each view from the host on the page, and says when it is stale.

import { takeEnvelopes } from "./cup.js";
import { follow, startOver } from "./host.js";
import { guard, takeStamp } from "./keys.js";
import { keep } from "./store.js";

const GUARDED = ["keys", "rare"];

const shown = {};
let isFirstView = true;

// A part that is as it was stays, with the finger, the focus and the typing that are in it.
function show(view) {
  for (const [name, markup] of Object.entries(view.parts)) {
    if (markup === shown[name]) continue;
    shown[name] = markup;
    const part = document.getElementById(name);
    part.classList.toggle("fresh", !isFirstView);
    part.innerHTML = markup; // the host has escaped all text in it
    if (GUARDED.includes(name)) guard(part);
    const reveal = part.querySelector("[data-dice-ms]");
    if (reveal) reveal.style.setProperty("--verdict-at", `${reveal.dataset.diceMs}ms`);
    if (part.querySelector(".reveal") || (name === "seating" && markup)) window.scrollTo(0, 0);
  }
  isFirstView = false;
  takeStamp(view);
  takeEnvelopes(view);
}

function tell(state) {
  document.body.dataset.state = state;
  if (state !== "live") isFirstView = true;
  if (state === "ended") keep({ code: "" });
}

document.addEventListener("visibilitychange", () => document.hidden || startOver());
window.addEventListener("online", startOver);
window.addEventListener("offline", startOver);
follow(show, tell);
