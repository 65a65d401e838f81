// The keys that the host has drawn. Each says what to post, and this page knows nothing of what that means.

import { onHold } from "./hold.js";
import { post } from "./host.js";

const HOLD_MS = 700;
const GUARD_MS = 400;
const NOTICE_MS = 4000;

const notice = document.getElementById("notice");
let stamp = ""; // of the game as it is on the page
let sending = false;
let holdTimer = 0;
let noticeTimer = 0;
const guardTimers = new Map();

export function takeStamp(view) {
  stamp = view.stamp;
}

// For a moment after they change, so that a second tap can't land on what has taken a key's place.
export function guard(keys) {
  keys.classList.add("deaf");
  clearTimeout(guardTimers.get(keys));
  guardTimers.set(keys, setTimeout(() => keys.classList.remove("deaf"), GUARD_MS));
}

function warn(text) {
  notice.textContent = text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (notice.textContent = ""), NOTICE_MS);
}

// A key that has been replaced under the finger no longer means what it said.
async function send(key) {
  if (sending || !key.isConnected) return;
  sending = true;
  const answer = await post({ do: key.dataset.do, what: key.dataset.what, stamp });
  sending = false;
  if (!answer) warn(notice.dataset.unsent);
  else if (answer.refused) warn(answer.refused);
}

function turnPage(key) {
  const page = key.closest(".page");
  const next = key.dataset.turn === "on" ? page.nextElementSibling : page.previousElementSibling;
  page.hidden = true;
  next.hidden = false;
  next.querySelector(`[data-turn="${key.dataset.turn}"]`).focus();
}

document.addEventListener("click", ({ target }) => {
  const key = target.closest("button");
  if (key && key.dataset.turn) turnPage(key);
  else if (key && key.dataset.do && !key.classList.contains("hold")) send(key);
});

onHold(".hold", {
  pressed: (key) => (holdTimer = setTimeout(() => send(key), HOLD_MS)),
  released: () => clearTimeout(holdTimer),
  tapped: (key) => confirm(key.dataset.ask) && send(key),
});
