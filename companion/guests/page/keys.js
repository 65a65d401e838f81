// The keys that the host has drawn. Each says what to post, and this page knows nothing of what that means.

const HOLD_MS = 700;
const NEW_KEYS_MS = 400; // nobody has read them yet
const SECOND_TAP_MS = 1200;
const SECOND_TAP_PIXELS = 40;

let sending = false;
let keysChangedAt = -Infinity;
let lastTap = { at: -Infinity, x: 0, y: 0 }; // that may have put other keys under the finger

const stamp = () => document.body.dataset.stamp; // of the game as it is on the page

function keysChanged() {
  keysChangedAt = performance.now();
}

function isMeant(event) {
  const now = performance.now();
  const distance = Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y);
  const isSecondTap = now - lastTap.at < SECOND_TAP_MS && !(distance > SECOND_TAP_PIXELS);
  const isAnotherFinger = event.isPrimary === false;
  return !isSecondTap && !isAnotherFinger && now - keysChangedAt > NEW_KEYS_MS;
}

function noteTap({ clientX, clientY }) {
  lastTap = { at: performance.now(), x: clientX, y: clientY };
}

// `stampSeen` is that of the game when the touch began. If it has moved on, the host refuses.
async function send(key, stampSeen) {
  if (sending || !key.isConnected) return;
  sending = true;
  const answer = await post({ do: key.dataset.do, what: key.dataset.what, stamp: stampSeen });
  sending = false;
  if (!answer) return warn(part("notice").dataset.unsent);
  if (answer.refused) return warn(answer.refused);
  showMore(false);
  if (key.dataset.do === "leave") {
    keep({ code: "" });
    startOver();
  }
}

function showMore(open) {
  document.body.classList.toggle("more", open);
  part("dots").setAttribute("aria-expanded", open);
}

function showPanel(key) {
  for (const panel of part("keys").children) panel.hidden = panel.dataset.panel !== key.dataset.open;
  showMore(false);
}

function turnPage(key) {
  const page = key.closest(".page");
  const next = key.dataset.turn === "on" ? page.nextElementSibling : page.previousElementSibling;
  page.hidden = true;
  next.hidden = false;
  next.querySelector(`[data-turn="${key.dataset.turn}"]`).focus({ preventScroll: true });
}

// For keys that may put others in their place.
function onGuardedTap(selector, act) {
  onTouch(selector, {
    began(key, event) {
      if (!isMeant(event)) return null;
      const stampSeen = stamp();
      return (lifted) => {
        if (!lifted) return;
        noteTap(event);
        act(key, stampSeen);
      };
    },
    clicked: (key) => act(key, stamp()),
  });
}

function onTap(selector, act) {
  onTouch(selector, {
    began: (key, event) => event.isPrimary !== false && ((lifted) => lifted && act(key)),
    clicked: act,
  });
}

onTouch(".hold", {
  began(key, event) {
    if (!isMeant(event)) return null;
    const stampSeen = stamp();
    let isSpent = false;
    const timer = setTimeout(() => {
      isSpent = true;
      send(key, stampSeen);
    }, HOLD_MS);
    return () => {
      clearTimeout(timer);
      if (isSpent) noteTap(event);
    };
  },
  clicked: (key) => confirm(key.dataset.ask) && send(key, stamp()),
});
onGuardedTap("[data-do]", send);
onGuardedTap("[data-open]", showPanel);
onTap("[data-turn]", turnPage);
onTap("#dots", () => showMore(!document.body.classList.contains("more")));
