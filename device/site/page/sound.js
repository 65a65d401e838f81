// The piezo and the motor.

const LOUD = 0.25;
const SOFT = 0.05;
const LONGEST_BUZZ_MS = 1000; // the firmware ends it sooner

let audio, wave, volume;

// A browser allows sound only from a tap on.
export function allow() {
  if (!audio) {
    audio = new AudioContext();
    wave = new OscillatorNode(audio, { type: "square" });
    volume = new GainNode(audio, { gain: 0 });
    wave.connect(volume).connect(audio.destination);
    wave.start();
  }
  resume();
}

export function resume() {
  audio?.resume().catch(() => {});
}

// 0 is silence.
export function tone(hertz, loud) {
  if (!audio) return;
  if (hertz) wave.frequency.value = hertz;
  volume.gain.value = hertz ? (loud ? LOUD : SOFT) : 0;
}

// An iPhone can't.
export function buzz(on) {
  if (audio) navigator.vibrate?.(on ? LONGEST_BUZZ_MS : 0);
}

export function stop() {
  tone(0);
  buzz(false);
  audio?.suspend().catch(() => {});
}
