// The talk with the host: it answers each request for the view once that has changed, and takes actions.

import { kept } from "./store.js";

const PATIENCE_MS = 14000; // the host answers within ten seconds, with news or without
const FIRST_PATIENCE_MS = 4000; // and at once if this page knows nothing
const RETRY_MS = 1000;
const ENDED = [404, 410];
const FULL = 409;

let waiting = null; // the request for the view that is under way

async function ask(path, options, patience, controller = new AbortController()) {
  const timer = setTimeout(() => controller.abort(), patience);
  try {
    const headers = { "X-Guest": kept.secret };
    const response = await fetch(path, { ...options, headers, signal: controller.signal });
    return { status: response.status, body: response.ok ? await response.json() : null };
  } catch (error) {
    return { status: 0, body: null };
  } finally {
    clearTimeout(timer);
  }
}

// Calls `show` with each new view, and `tell` with "live", "stale", "full" or, at last, "ended".
export async function follow(show, tell) {
  let version = "";
  for (;;) {
    waiting = new AbortController();
    const { status, body } = await ask(`view?${version}`, {}, version ? PATIENCE_MS : FIRST_PATIENCE_MS, waiting);
    if (ENDED.includes(status)) return tell("ended");
    if (body) {
      if (body.version) show(body);
      version = body.version || version;
      tell("live");
    } else {
      tell(status === FULL ? "full" : "stale");
      if (!version) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      version = "";
    }
  }
}

// After a locked screen or another network, the request under way may be dead without knowing it.
export function startOver() {
  if (waiting) waiting.abort();
}

// The host's answer, or null if there was none.
export async function post(action) {
  const { body } = await ask("do", { method: "POST", body: JSON.stringify(action) }, PATIENCE_MS);
  return body;
}
