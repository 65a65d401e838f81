// Tells a guest that it is their turn: by the tab's title, and by a buzz and a note where the browser allows them.

const BUZZ_MS = 150;
const NOTE_HERTZ = 880;
const NOTE_SECONDS = 0.15;
const NOTE_VOLUME = 0.15;
const USUAL_TITLE = document.title;

let speaker = null; // a browser grants sound and buzzes only after a touch

function takeTurn({ turn }) {
  const isNew = turn && document.title === USUAL_TITLE;
  document.title = turn || USUAL_TITLE;
  if (!isNew || !speaker) return;
  if (navigator.vibrate) navigator.vibrate(BUZZ_MS); // an iPhone can't
  const note = new OscillatorNode(speaker, { frequency: NOTE_HERTZ });
  note.connect(new GainNode(speaker, { gain: NOTE_VOLUME })).connect(speaker.destination);
  note.start();
  note.stop(speaker.currentTime + NOTE_SECONDS);
}

document.addEventListener("pointerup", () => {
  speaker = speaker || new AudioContext();
  speaker.resume().catch(() => {}); // with no sound, the title and the buzz remain
});
