// Keys that are held down, by a finger, a mouse or the keyboard.

const KEYS = [" ", "Enter"];

// `tapped` is for screen readers, which can click but not hold.
export function onHold(selector, { pressed, released, tapped }) {
  let held = null;

  function press(key) {
    if (held && !held.isConnected) release(); // a key that has gone may never hear of its release
    if (!key || held) return;
    held = key;
    key.classList.add("held");
    pressed(key);
  }

  function release() {
    if (!held) return;
    held.classList.remove("held");
    held = null;
    released();
  }

  const keyOf = (event) => event.target.closest && event.target.closest(selector);
  const on = (name, listener) => document.addEventListener(name, listener);

  on("pointerdown", (event) => {
    if (event.button === 0) press(keyOf(event));
  });
  on("pointermove", (event) => {
    if (held && event.buttons && !held.contains(document.elementFromPoint(event.clientX, event.clientY))) release();
  });
  on("keydown", (event) => {
    if (!KEYS.includes(event.key) || !keyOf(event)) return;
    event.preventDefault();
    if (!event.repeat) press(keyOf(event));
  });
  on("keyup", (event) => {
    if (held) event.preventDefault();
    release();
  });
  on("click", (event) => {
    if (keyOf(event) && event.detail === 0) tapped(keyOf(event));
  });
  on("contextmenu", (event) => {
    if (keyOf(event)) event.preventDefault();
  });
  ["pointerup", "pointercancel", "visibilitychange"].forEach((name) => on(name, release));
  window.addEventListener("blur", release);
}
