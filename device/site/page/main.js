// Runs the firmware while this tab is in view and has the stored files to itself.

import * as keys from "./keys.js";
import * as phone from "./phone.js";
import { start } from "./python.js";
import * as screen from "./screen.js";
import * as sound from "./sound.js";
import * as store from "./store.js";
import * as words from "./words.js";

const shown = document.body.dataset;
export let python; // for a debugger
let loop; // runtime/loop.py
let running = false;
let timer;

const page = {
  screen,
  sound,
  store,
  languages: words.languages,
  random(count) {
    const bytes = crypto.getRandomValues(new Uint8Array(count));
    return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  },
  offer(extra, language) {
    shown.extra = extra;
    words.speak([language]);
  },
};

function turn() {
  clearTimeout(timer);
  if (!running) return;
  try {
    const rest = loop.turn();
    const state = rest < 0 ? "asleep" : "playing";
    if (state !== shown.state) shown.state = state;
    if (rest < 0) phone.maySleep();
    else timer = setTimeout(turn, rest);
  } catch (error) {
    fail(error);
  }
}

// For what the firmware can't recover from by itself. No dice may stay on the screen.
function fail(error) {
  running = false;
  screen.clear();
  sound.stop();
  shown.state = "failed";
  console.error(error);
}

function hideDice() {
  keys.releaseAll();
  if (running) loop.hide();
}

function until(condition) {
  return new Promise((resolve) => {
    const check = () => {
      if (!condition()) return;
      document.removeEventListener("visibilitychange", check);
      resolve();
    };
    document.addEventListener("visibilitychange", check);
    check();
  });
}

async function playWhileInView() {
  if (document.hidden) return;
  if (!store.claim()) {
    location.reload();
    await new Promise(() => {});
  }
  running = true;
  sound.resume();
  turn();
  phone.stayAwake();
  await until(() => document.hidden);
  hideDice();
  running = false;
  sound.stop();
}

function listen() {
  keys.listen((held) => {
    if (!running) return;
    loop.hold(held);
    turn();
  });
  phone.feelMotion((...reading) => running && loop.feel(...reading));
  addEventListener("blur", hideDice); // such as for the list of apps, which keeps a picture
  addEventListener("touchend", (event) => event.target.closest("a, input") || phone.ask());
  for (const type of ["touchend", "click", "keydown"]) {
    addEventListener(type, () => {
      sound.allow();
      if (shown.state === "playing") phone.stayAwake();
    });
  }
  document.getElementById("bots").addEventListener("click", () => {
    document.activeElement.blur();
    loop.play_bots();
    turn();
  });
  document.getElementById("name").addEventListener("submit", (event) => {
    event.preventDefault();
    const field = event.target.querySelector("input");
    loop.type_name(field.value.replace(/[\p{Cc}\p{Cs}]/gu, " ").trim());
    field.value = "";
    turn();
  });
}

async function run() {
  words.speak(words.languages());
  python = await start(page);
  loop = python.pyimport("loop");
  listen();
  navigator.serviceWorker?.register("offline.js").catch(console.warn);
  for (;;) {
    await until(() => !document.hidden);
    await store.own(playWhileInView, () => (shown.state = "elsewhere"));
  }
}

run().catch(fail);
