import type { GameEvent } from '@x/physics/shooter';
import { playSound, type Sound } from '../shell/sound.js';

// zzfx: volume, randomness, frequency, attack, sustain, release, shape, curve, slide, and so on.
const START: Sound = [0.5, 0, 330, 0.01, 0.08, 0.2, 1, 1, 0, 0, 165, 0.08];
const SHOT: Sound = [0.4, 0.05, 620, 0, 0.02, 0.1, 2, 1, -18];
const MISS: Sound = [0.2, 0, 140, 0, 0.02, 0.08, 0, 1, -2];
const TIME_UP: Sound = [0.5, 0, 392, 0.02, 0.3, 0.4, 1, 1, 0, 0, -98, 0.16, 0.16];
const CLEARED: Sound = [0.5, 0, 523, 0.02, 0.4, 0.5, 1, 1, 0, 0, 131, 0.1, 0.1];
/** The smaller the ball, the higher its pop. */
const pop = (points: number): Sound => [0.7, 0.03, 160 * Math.sqrt(points), 0, 0.03, 0.16, 0, 2, 6];

function soundOf(event: GameEvent): Sound | undefined {
  if (event.type === 'hit') return pop(event.points);
  if (event.type === 'ended')
    return { 'time-up': TIME_UP, cleared: CLEARED, quit: undefined }[event.reason];
  return { started: START, fired: SHOT, missed: MISS, bounced: undefined }[event.type];
}

export function playSounds(events: readonly GameEvent[]): void {
  for (const sound of events.map(soundOf)) if (sound) playSound(sound);
}
