// What the page asks of the phone: motion, the whole screen, staying awake and lasting storage.
// A phone may lack or refuse any of them, and the box plays on.

const MG_IN_A_METRE_PER_SECOND_SQUARED = 1000 / 9.81;
const ignore = () => {};
let wakeLock;
let asked = false;

// `onReading` gets its age in milliseconds, and thousandths of g along three axes.
export function feelMotion(onReading) {
  addEventListener("devicemotion", (event) => {
    const { x, y, z } = event.accelerationIncludingGravity ?? {};
    if (![x, y, z].every(Number.isFinite)) return; // a laptop sends one that is empty
    document.body.dataset.motion ??= "";
    const age = Math.round(performance.now() - event.timeStamp);
    onReading(age, ...[x, y, z].map((part) => Math.round(part * MG_IN_A_METRE_PER_SECOND_SQUARED)));
  });
}

// Only the end of a tap may ask for these.
export function ask() {
  globalThis.DeviceMotionEvent?.requestPermission?.().catch(ignore); // iOS shows its question once
  if (!document.fullscreenElement) document.documentElement.requestFullscreen?.().catch(ignore);
  if (!asked) navigator.storage?.persist?.().catch(ignore);
  asked = true;
}

export async function stayAwake() {
  if (wakeLock && !wakeLock.released) return;
  wakeLock = { release: ignore }; // while it is being asked for
  wakeLock = await navigator.wakeLock?.request("screen").catch(ignore);
}

export function maySleep() {
  wakeLock?.release();
}
