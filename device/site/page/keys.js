// Which keys are held, by fingers, a mouse or a keyboard. A touch belongs to the key that it began on.

const BITS = { minus: 1, plus: 2, ok: 4, peek: 8, shake: 16, menu: 1 | 2 };
const KEYBOARD = {
  arrowleft: "minus", arrowdown: "minus", "-": "minus",
  arrowright: "plus", arrowup: "plus", "+": "plus",
  enter: "ok", " ": "peek", s: "shake", m: "menu",
};
const keys = document.querySelectorAll("[data-key]");
const held = new Map(); // a key's name, by the pointer or the keyboard's key that holds it
let changed = () => {};

function tell() {
  const names = [...held.values()];
  for (const key of keys) key.classList.toggle("down", names.includes(key.dataset.key));
  changed(names.reduce((bits, name) => bits | BITS[name], 0));
}

function press(holder, name) {
  held.set(holder, name);
  tell();
}

function release(holder) {
  if (held.delete(holder)) tell();
}

export function releaseAll() {
  if (!held.size) return;
  held.clear();
  tell();
}

function keyboardName(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  const name = KEYBOARD[event.key?.toLowerCase()];
  if (event.target.closest("input")) return undefined;
  // Enter and the space bar work whatever has been tabbed to.
  if ((name === "ok" || name === "peek") && event.target.closest("a, button")) return event.target.dataset.key;
  return name;
}

// `onChange` gets a bit for each key that is down.
export function listen(onChange) {
  changed = onChange;
  for (const key of keys) {
    key.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      document.activeElement.blur();
      key.setPointerCapture(event.pointerId);
      press(event.pointerId, key.dataset.key);
    });
    key.addEventListener("mousedown", (event) => event.preventDefault()); // it would take the focus
    key.addEventListener("touchstart", (event) => event.preventDefault()); // iOS would zoom or magnify
    key.addEventListener("contextmenu", (event) => event.preventDefault());
  }
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, (event) => release(event.pointerId));
  addEventListener("keydown", (event) => {
    const name = keyboardName(event);
    if (!name) return;
    event.preventDefault();
    if (!event.repeat) press(event.code, name);
  });
  addEventListener("keyup", (event) => release(event.code));
}
