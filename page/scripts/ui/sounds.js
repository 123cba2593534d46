/** Quiet sounds, made on the spot so that there is nothing to download. */

/** Each note is [hertz, start, length], in seconds. */
const TUNES = {
  move: [[190, 0, 0.06]],
  turn: [[330, 0, 0.05]],
  up: [
    [660, 0, 0.1],
    [880, 0.05, 0.16],
  ],
  refusal: [
    [150, 0, 0.08],
    [120, 0.08, 0.12],
  ],
  deal: [0, 1, 2, 3, 4, 5, 6].map((step) => [200 + step * 14, step * 0.07, 0.04]),
  win: [523, 659, 784, 1047, 1319].map((hertz, step) => [hertz, step * 0.11, 0.6]),
};
const VOLUME = 0.08;

/** @param {{sounds: boolean}} settings */
export function createSounds(settings) {
  /** @type {AudioContext | undefined} */
  let audio;

  return (/** @type {keyof typeof TUNES} */ name) => {
    // Before the player's first gesture the browser would hold the sound back and play it late.
    if (!settings.sounds || navigator.userActivation?.hasBeenActive === false) return;
    audio ??= new AudioContext();
    audio.resume();
    for (const [frequency, delay, length] of TUNES[name]) {
      const start = audio.currentTime + delay;
      const tone = new OscillatorNode(audio, { type: "triangle", frequency });
      const envelope = new GainNode(audio, { gain: 0 });
      envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.005);
      envelope.gain.exponentialRampToValueAtTime(0.0001, start + length);
      tone.connect(envelope).connect(audio.destination);
      tone.start(start);
      tone.stop(start + length);
    }
  };
}
