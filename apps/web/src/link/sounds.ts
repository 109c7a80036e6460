import type { GameEvent } from '@x/link-path/game';
import { playSound, type Sound } from '../shell/sound.js';
import { onGameEvent } from './session.js';

const SINE = 0;
const TRIANGLE = 1;

interface Tone {
  volume: number;
  hertz: number;
  seconds: number;
  shape?: number;
  /** How fast the pitch glides. */
  slide?: number;
  /** A leap to a second note, this many times as high. */
  leap?: number;
}

/** A plucked note in the synthesiser's terms, which are a list of unnamed numbers. */
export function tone({ volume, hertz, seconds, shape = SINE, slide = 0, leap = 1 }: Tone): Sound {
  const [attack, sustain] = [0.004, seconds / 5];
  const jump = hertz * (leap - 1);
  return [volume, 0, hertz, attack, sustain, seconds, shape, 1, slide, 0, jump, jump && 0.07];
}

const CLICK = tone({ volume: 0.5, hertz: 880, seconds: 0.04, shape: TRIANGLE });
const CANCEL = tone({ volume: 0.6, hertz: 300, seconds: 0.11, shape: TRIANGLE, slide: -2 });
const MATCH = tone({ volume: 0.8, hertz: 523, seconds: 0.22, leap: 1.5 });
// Matches in a row climb a pentatonic scale, in the key of the music.
const IN_A_ROW = [587, 659, 784, 880, 1047, 1175].map((hertz) =>
  tone({ volume: 0.8, hertz, seconds: 0.28, shape: TRIANGLE, leap: 2 }),
);
const SHUFFLE = tone({ volume: 0.5, hertz: 220, seconds: 0.25, shape: TRIANGLE, slide: 4 });
const WON = tone({ volume: 0.9, hertz: 784, seconds: 0.9, leap: 4 / 3 });
const LOST = tone({ volume: 0.8, hertz: 330, seconds: 0.8, shape: TRIANGLE, slide: -0.4 });

const SOUNDS: Partial<Record<GameEvent['type'], Sound>> = {
  selected: CLICK,
  hinted: CLICK,
  deselected: CANCEL,
  mismatched: CANCEL,
  undone: CANCEL,
  matched: MATCH,
  shuffled: SHUFFLE,
  won: WON,
  lost: LOST,
};

/** Gives each event of the game its sound. */
export function soundEvents(): void {
  onGameEvent((event) => {
    const inARow = event.type === 'matched' && event.combo > 1;
    const sound = inARow ? (IN_A_ROW[event.combo - 2] ?? IN_A_ROW.at(-1)) : SOUNDS[event.type];
    if (sound) playSound(sound);
  });
}
