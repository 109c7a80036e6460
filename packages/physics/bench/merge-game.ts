import type { Run } from './engines/engine.js';
import type { Match, Player } from './match.js';
import { randomNumbers, type Scene, type SceneDisc } from './scenes.js';

/** Eleven kinds of fruit, the largest eight times the smallest. */
const RADII = Array.from({ length: 11 }, (_, kind) => 8 ** (kind / 10));
const KINDS_DROPPED = 5;
const FRAMES_A_DROP = 60;
const TOUCH = 0.02;
const [DROP_Y, BRIM_Y] = [4, 10];

const JAR: Scene = {
  width: 28,
  height: 46,
  discs: [],
  game: { restitution: 0.2, friction: 0.3, gravity: 60 },
};

function touchingTwins(fruit: SceneDisc[]): [SceneDisc, SceneDisc] | undefined {
  for (const [index, p] of fruit.entries()) {
    for (let other = 0; other < index; other++) {
      const q = fruit[other]!;
      if (p.radius !== q.radius) continue;
      if (Math.hypot(p.x - q.x, p.y - q.y) < 2 * p.radius + TOUCH) return [p, q];
    }
  }
  return undefined;
}

/**
 * Drops a fruit a second, merges twins that touch, and empties the jar when it is full. It finds the
 * twins from the positions, so that every engine plays by the same rule.
 */
function newPlayer(): Player {
  const random = randomNumbers();
  return (frame, fruit) => {
    const edits: ((run: Run) => void)[] = [];
    const add = (x: number, y: number, radius: number) => {
      const disc = {
        x: Math.max(radius, Math.min(x, JAR.width - radius)),
        y,
        vx: 0,
        vy: 0,
        radius,
      };
      fruit.push(disc);
      edits.push((run) => run.add(disc));
    };
    const remove = (disc: SceneDisc) => {
      const index = fruit.indexOf(disc);
      fruit.splice(index, 1);
      edits.push((run) => run.remove(index));
    };
    const twins = touchingTwins(fruit);
    if (twins) {
      const [p, q] = twins;
      const radius = RADII[RADII.indexOf(p.radius) + 1];
      twins.forEach(remove);
      if (radius) add((p.x + q.x) / 2, Math.min((p.y + q.y) / 2, JAR.height - radius), radius);
    }
    if (frame % FRAMES_A_DROP === 0) {
      if (fruit.some(({ y }) => y < BRIM_Y)) [...fruit].forEach(remove);
      add(JAR.width * random(), DROP_Y, RADII[Math.floor(KINDS_DROPPED * random())]!);
    }
    return (run) => edits.forEach((edit) => edit(run));
  };
}

export const mergeGame = (seconds: number): Match => ({ scene: JAR, seconds, newPlayer });
