// A touch belongs to the key that it began on, and to its own finger. The mouse and the keyboard count as fingers.

const PRESSING_KEYS = [" ", "Enter"];
const KEYBOARD = "keyboard";

const kindsOfKey = [];
const touches = new Map(); // by finger: its key, and what is to happen when it ends

// `began(key, event)` returns a function for the touch's end, which is told whether the finger was lifted on the
// key. It returns nothing if the touch doesn't count. `clicked(key)` is for screen readers, which can't hold.
function onTouch(selector, { began, clicked, mayWander = false }) {
  kindsOfKey.push({ selector, began, clicked, mayWander });
}

function keyOf({ target }) {
  const key = target.closest && target.closest("button:enabled");
  const kind = key && kindsOfKey.find(({ selector }) => key.matches(selector));
  return kind ? { key, kind } : null;
}

function beginTouch(finger, event) {
  const found = keyOf(event);
  const ended = found && found.kind.began(found.key, event);
  if (!ended) return;
  found.key.classList.add("held");
  touches.set(finger, { ...found, ended });
}

function endTouch(finger, lifted) {
  const touch = touches.get(finger);
  if (!touch) return;
  touches.delete(finger);
  touch.key.classList.remove("held");
  touch.ended(lifted && touch.key.isConnected);
}

function callOffTouches() {
  for (const finger of [...touches.keys()]) endTouch(finger, false);
}

document.addEventListener("pointerdown", (event) => {
  if (event.button !== 0) return;
  if (event.isPrimary) callOffTouches(); // no other finger is down, even if its end was never told
  beginTouch(event.pointerId, event);
});
document.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
  const touch = touches.get(pointerId);
  if (!touch || touch.kind.mayWander) return;
  if (!touch.key.contains(document.elementFromPoint(clientX, clientY))) endTouch(pointerId, false);
});
document.addEventListener("pointerup", ({ pointerId }) => endTouch(pointerId, true));
document.addEventListener("pointercancel", ({ pointerId }) => endTouch(pointerId, false));

document.addEventListener("keydown", (event) => {
  if (!PRESSING_KEYS.includes(event.key) || !keyOf(event)) return;
  event.preventDefault();
  if (!event.repeat && !touches.has(KEYBOARD)) beginTouch(KEYBOARD, event);
});
document.addEventListener("keyup", (event) => {
  if (!PRESSING_KEYS.includes(event.key)) return;
  if (keyOf(event)) event.preventDefault();
  endTouch(KEYBOARD, true);
});

document.addEventListener("click", (event) => {
  const found = event.detail === 0 && keyOf(event);
  if (found) found.kind.clicked(found.key);
});
document.addEventListener("contextmenu", (event) => {
  if (event.target.id !== "code") event.preventDefault();
});
document.addEventListener("visibilitychange", callOffTouches);
window.addEventListener("blur", callOffTouches);
