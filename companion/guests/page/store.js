// What this browser keeps for one invitation: who it is, and its seat's code.

const SECRET_BYTES = 16;
const PLACE = "bluffbox";

function load() {
  try {
    const saved = JSON.parse(localStorage.getItem(PLACE));
    if (saved.invitation === location.pathname) return saved;
  } catch (error) {
    // There is nothing yet, or the browser keeps nothing. Then a reload costs the seat.
  }
  const chance = crypto.getRandomValues(new Uint8Array(SECRET_BYTES));
  const secret = Array.from(chance, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return { invitation: location.pathname, secret, code: "" };
}

export const kept = load();

export function keep(changes) {
  Object.assign(kept, changes);
  try {
    localStorage.setItem(PLACE, JSON.stringify(kept));
  } catch (error) {
    // As above.
  }
}

keep({});
