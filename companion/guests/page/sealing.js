// Opens what the box has sealed. shared_rules/sealing.py does the same, and tests compare the two.

const CODE_LETTERS = 10;
const CHECK_AT = 17; // behind the nonce and the seat
const CHECK_BYTES = 4;
const PROOF_LABEL = "Bluffbox seat proof ";
const PROOF_BYTES = 16;

const ascii = (text) => Array.from(text, (letter) => letter.charCodeAt(0));

function readCode(typed) {
  return typed.toUpperCase().replace(/O/g, "0").replace(/[IL]/g, "1").replace(/[^0-9A-Z]/g, "");
}

// The dice in an envelope, which comes as hex. Null if the code isn't the one that they were sealed for.
function unseal(code, envelope) {
  if (code.length !== CODE_LETTERS) return null;
  const bytes = envelope.match(/../g).map((pair) => parseInt(pair, 16));
  const stream = hmac(ascii(code), bytes.slice(0, CHECK_AT));
  const opened = bytes.slice(CHECK_AT).map((byte, at) => byte ^ stream[at]);
  if (opened.slice(0, CHECK_BYTES).some((byte) => byte)) return null;
  return opened.slice(CHECK_BYTES).filter((die) => die);
}

// As hex. It shows that this browser has the code, holds for one invitation, and opens no hand.
function seatProof(code, token) {
  const proof = hmac(ascii(code), ascii(PROOF_LABEL + token)).slice(0, PROOF_BYTES);
  return Array.from(proof, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
