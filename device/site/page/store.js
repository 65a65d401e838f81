// The box's files, in localStorage: it alone has saved by the time a call returns.
// A file's key is PREFIX and its path, and its value is base64. The number is this layout's version.

const PREFIX = "bluffbox-1:";
const LAST_TAB = "bluffbox-tab";
const thisTab = crypto.getRandomValues(new Uint32Array(2)).join();
let claimed = false;

export function load(path) {
  return localStorage.getItem(PREFIX + path);
}

// False if there is no room.
export function save(path, content) {
  try {
    localStorage.setItem(PREFIX + path, content);
    return true;
  } catch {
    return false;
  }
}

export function remove(path) {
  localStorage.removeItem(PREFIX + path);
}

export function size(path) {
  return Math.floor((load(path).length * 3) / 4);
}

export function paths() {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
}

// Runs `work` once no other tab has the files, and keeps them until it is done.
export function own(work, whileWaiting) {
  return navigator.locks.request(PREFIX, { ifAvailable: true }, (lock) => {
    if (lock) return work();
    whileWaiting();
    return navigator.locks.request(PREFIX, work);
  });
}

// For their owner. False if another tab has had them since this one did, which knows them no longer.
export function claim() {
  if (claimed) return localStorage.getItem(LAST_TAB) === thisTab;
  localStorage.setItem(LAST_TAB, thisTab);
  claimed = true;
  return true;
}
