// Puts each view from the host on the page, and says when it is stale.

const PARTS_WITH_KEYS = ["keys", "rare"];
const PLAYBACK_MS = 3500;
const LONGEST_TURN_MS = 700; // of the playback

const shown = {};
let isFirstView = true;

// A part that is as it was stays, with the finger and the focus that are in it.
function showPart(name, markup) {
  if (markup === shown[name]) return;
  shown[name] = markup;
  part(name).classList.toggle("fresh", !isFirstView);
  part(name).innerHTML = markup; // the host has escaped all text in it
  if (PARTS_WITH_KEYS.includes(name)) keysChanged();
  if (name === "shown") part("middle").scrollTo(0, 0);
  if (name === "playback") pacePlayback([...part(name).querySelectorAll("li")]);
}

function pacePlayback(turns) {
  const pace = Math.min(LONGEST_TURN_MS, PLAYBACK_MS / turns.length);
  turns.forEach((turn, place) => turn.style.setProperty("--after", `${(place + 1) * pace}ms`));
}

function show(view) {
  document.body.style.setProperty("--verdict-at", `${view.verdict_ms}ms`);
  for (const [name, markup] of Object.entries(view.parts)) showPart(name, markup);
  part("join").hidden = !view.may_join;
  part("foot").hidden = !view.has_cup;
  isFirstView = false;
  document.body.dataset.stamp = view.stamp;
  takeEnvelope(view);
  takeTurn(view);
}

function tell(state) {
  document.body.dataset.state = state;
  if (state !== "live") isFirstView = true;
  if (state === "ended") keep({ code: "", untried: "" });
}

document.addEventListener("visibilitychange", () => document.hidden || startOver());
window.addEventListener("online", startOver);
window.addEventListener("offline", startOver);
takeScannedCode();
follow(show, tell);
