// Quiet sounds, made of a few sine notes each.

import { settings } from "../../storage/settings.js";

/** Each note is a pitch in Hz, a start and a length in seconds. */
const SOUNDS = {
  lay: [
    [190, 0, 0.09],
    [120, 0.01, 0.13],
  ],
  step: [[330, 0, 0.06]],
  gain: [
    [880, 0, 0.12],
    [1320, 0.07, 0.2],
  ],
  die: [
    [420, 0, 0.04],
    [300, 0.08, 0.04],
    [460, 0.17, 0.04],
    [340, 0.28, 0.07],
  ],
  loss: [
    [330, 0, 0.14],
    [247, 0.11, 0.14],
    [165, 0.22, 0.25],
  ],
  turn: [
    [523, 0, 0.18],
    [784, 0.1, 0.3],
  ],
  end: [
    [523, 0, 0.3],
    [659, 0.14, 0.3],
    [784, 0.28, 0.3],
    [1047, 0.42, 0.6],
  ],
};
const VOLUME = 0.06;
const WAKING_TIME = 20; // ms for a context that the same tap has started

/** @type {AudioContext | undefined} */
let audio;

// An iPhone starts sound only from inside a tap, and stops it again for a call or another app.
function wake() {
  if (!settings.sound) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {}); // the next tap tries again
}
// A tap on the board gives no click, and the switch for sounds is on only after its click.
for (const type of ["touchend", "click", "change", "keydown"]) addEventListener(type, wake);

/** @param {keyof typeof SOUNDS} name @param {number} delay in ms */
export function sound(name, delay = 0) {
  if (!settings.sound || document.hidden) return;
  setTimeout(() => {
    // Notes given to a stopped context would all sound together when it starts.
    if (audio?.state !== "running") return;
    for (const [pitch, start, length] of SOUNDS[name]) note(audio, pitch, start, length);
  }, delay + WAKING_TIME);
}

/** @param {AudioContext} context @param {number} pitch @param {number} start @param {number} length */
function note(context, pitch, start, length) {
  const at = context.currentTime + start;
  const tone = new OscillatorNode(context, { frequency: pitch });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0, at);
  volume.gain.linearRampToValueAtTime(VOLUME, at + 0.005);
  volume.gain.exponentialRampToValueAtTime(0.0001, at + length);
  tone.connect(volume).connect(context.destination);
  tone.start(at);
  tone.stop(at + length);
}
