// The box's OLED, on a canvas.

const canvas = document.querySelector("canvas");
const context = canvas.getContext("2d");
const picture = context.createImageData(canvas.width, canvas.height);
const pixels = new Uint32Array(picture.data.buffer);
const LIT = 0xffffffff;
const ROWS_IN_A_BYTE = 8;
const DIMMEST = 0.6;
const FULL_CONTRAST = 160;

// In hexadecimal, each byte is a column of eight pixels with the top one lowest.
export function show(frame) {
  for (let at = 0; at < frame.length / 2; at++) {
    const byte = parseInt(frame.slice(2 * at, 2 * at + 2), 16);
    const top = Math.floor(at / canvas.width) * ROWS_IN_A_BYTE;
    for (let row = 0; row < ROWS_IN_A_BYTE; row++) {
      pixels[(top + row) * canvas.width + (at % canvas.width)] = (byte >> row) & 1 ? LIT : 0;
    }
  }
  context.putImageData(picture, 0, 0);
}

export function clear() {
  context.clearRect(0, 0, canvas.width, canvas.height);
}

export function contrast(level) {
  canvas.style.opacity = DIMMEST + ((1 - DIMMEST) * level) / FULL_CONTRAST;
}

export function turn(turned) {
  canvas.classList.toggle("turned", turned);
}
