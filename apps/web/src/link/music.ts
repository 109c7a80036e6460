import { effect } from '@preact/signals';
import type { ZZFX as Synthesiser } from 'zzfx';
import { muted } from '../shell/settings.js';
import { withSynthesiser } from '../shell/sound.js';
import { status } from './session.js';
import { tone } from './sounds.js';

const QUAVER_SECONDS = 0.23;
const MIDDLE_C = 261.63;
const _ = null;

// Eight bars of eight quavers, in semitones above middle C.
// prettier-ignore
const MELODY = [
  12, _, 16, 19, 16, _, 12, 14,   16, _, 12, 9, 12, _, _, _,
  9, _, 12, 17, 16, _, 14, 12,    14, _, 11, 7, 14, _, _, _,
  12, 16, 19, _, 21, 19, 16, _,   21, _, 16, 12, 16, _, _, 14,
  17, 16, 14, _, 19, _, 11, 14,   12, _, 7, _, 12, _, _, _,
];
const ROOTS = [-12, -15, -19, -17, -12, -15, -17, -12];
const BASS = ROOTS.flatMap((root) => [root, _, root + 7, _, root + 12, _, root + 7, _]);

const VOICES = [
  { notes: MELODY, volume: 0.075, seconds: 0.26 },
  { notes: BASS, volume: 0.085, seconds: 0.2, shape: 1 },
];

function compose(synthesiser: typeof Synthesiser): AudioBuffer {
  const { audioContext, sampleRate } = synthesiser;
  const quaver = Math.round(QUAVER_SECONDS * sampleRate);
  const buffer = audioContext.createBuffer(1, quaver * MELODY.length, sampleRate);
  const mix = buffer.getChannelData(0);
  for (const { notes, ...voice } of VOICES) {
    for (const note of new Set(notes)) {
      if (note === null) continue;
      const samples = synthesiser.buildSamples(
        ...tone({ ...voice, hertz: MIDDLE_C * 2 ** (note / 12) }),
      );
      notes.forEach((played, beat) => {
        if (played !== note) return;
        // The last notes ring on into the start of the loop.
        samples.forEach((sample, index) => (mix[(beat * quaver + index) % mix.length]! += sample));
      });
    }
  }
  return buffer;
}

/** Plays the music while a game runs with the sound on. */
export function playAlong(): void {
  let tune: AudioBuffer | undefined;
  effect(() => {
    if (status.value !== 'playing' || muted.value) return;
    const playing = withSynthesiser(({ ZZFX }) => {
      tune ??= compose(ZZFX);
      const source = new AudioBufferSourceNode(ZZFX.audioContext, { buffer: tune, loop: true });
      source.connect(ZZFX.audioContext.destination);
      void ZZFX.audioContext.resume();
      source.start();
      return source;
    });
    return () => void playing.then((source) => source?.stop());
  });
}
