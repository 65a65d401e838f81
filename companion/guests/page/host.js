// The talk with the host: it answers each request for the view once that has changed, and takes actions.

const PATIENCE_MS = 14000; // the host answers within ten seconds, with news or without
const FIRST_PATIENCE_MS = 4000; // and at once if this page knows nothing
const RETRY_MS = 1000;
const ENDED = [404, 410];
const TOKEN = location.pathname.split("/")[1].toLowerCase();

let waiting = new AbortController(); // for the request for the view that is under way
let startingOver = false;

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function ask(path, options, patience, controller = new AbortController()) {
  const timer = setTimeout(() => controller.abort(), patience);
  try {
    const { code } = kept();
    const headers = { "X-Seat": code ? seatProof(code, TOKEN) : "none" };
    const response = await fetch(`/${TOKEN}/${path}`, { ...options, headers, signal: controller.signal });
    return { status: response.status, body: response.ok ? await response.json() : null };
  } catch (error) {
    return { status: 0, body: null };
  } finally {
    clearTimeout(timer);
  }
}

// Calls `show` with each new view, and `tell` with "live", "stale" or, at last, "ended".
async function follow(show, tell) {
  let version = "";
  for (;;) {
    waiting = new AbortController();
    startingOver = false;
    const { status, body } = await ask(`view?${version}`, {}, version ? PATIENCE_MS : FIRST_PATIENCE_MS, waiting);
    if (ENDED.includes(status)) return tell("ended");
    if (body) {
      if (body.version) show(body);
      version = body.version || version;
      tell("live");
      continue;
    }
    if (!startingOver) tell("stale");
    if (!startingOver && !version) await pause(RETRY_MS);
    version = "";
  }
}

// The code has changed, or the request under way may have died with a locked screen or another network.
function startOver() {
  startingOver = true;
  waiting.abort();
}

// The host's answer, or null if there was none.
async function post(action, patience = PATIENCE_MS) {
  const { body } = await ask("do", { method: "POST", body: JSON.stringify(action) }, patience);
  return body;
}
