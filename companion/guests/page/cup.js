// The seat's code and its hand. The code never leaves this browser, and dice are on the page only while held.

import { onHold } from "./hold.js";
import { post } from "./host.js";
import { CODE_LETTERS, readCode, unseal } from "./sealing.js";
import { keep, kept } from "./store.js";

const GLANCE_MS = 5000;

const shelf = document.getElementById("hand");
let sample = ""; // an empty envelope, while a code is being asked for
let hand = "";
let looking = false;

const tellHost = (right) => post({ do: "code", what: right ? "right" : "wrong" });

function draw() {
  const dice = (looking && hand && unseal(kept.code, hand)) || [];
  const faces = document.getElementById("faces").content.children;
  shelf.replaceChildren(...dice.map((die) => faces[die - 1].cloneNode(true)));
}

function look(on) {
  looking = on;
  draw();
}

export function takeEnvelopes(view) {
  const isNewHand = view.hand !== hand;
  ({ sample, hand } = view);
  if (sample && unseal(kept.code, sample)) tellHost(true); // it didn't hear the first time
  if (hand && !unseal(kept.code, hand)) tellHost(false);
  if (isNewHand) look(false);
}

function tryCode(field) {
  const code = readCode(field.value);
  const right = unseal(code, sample) !== null;
  field.setAttribute("aria-invalid", !right);
  document.getElementById("wrong-code").hidden = right;
  if (right) keep({ code });
  tellHost(right);
}

document.addEventListener("input", ({ target }) => {
  if (target.id === "code" && readCode(target.value).length === CODE_LETTERS) tryCode(target);
});

document.addEventListener("keydown", ({ target, key }) => {
  if (target.id === "code" && key === "Enter") tryCode(target);
});

onHold("#peek", {
  pressed: () => look(true),
  released: () => look(false),
  tapped: () => {
    look(!looking);
    setTimeout(() => look(false), GLANCE_MS);
  },
});
