import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { World } from '../types.js';
import { createWorld, restoreWorld } from '../world.js';
import { muzzle } from './cannon.js';
import { FIELD, RULES } from './rules.js';
import type { Ball, Engine, Game } from './types.js';

const BALLS = 1;
const BULLETS = 2;

/** The balls and the bullet in a physics world, with the chance that sends balls on their way. */
export class Field {
  readonly world: World;
  readonly #random: ReturnType<typeof xoroshiro128plus>;
  readonly #bouncing: boolean;
  #bulletId: number | undefined;

  constructor({ engine, seed, bouncing, bullet }: Game) {
    this.world = engine ? restoreWorld(engine.world) : createWorld(FIELD);
    this.#random = engine ? xoroshiro128plusFromState(engine.random) : xoroshiro128plus(seed);
    // Near seeds start alike.
    if (!engine) this.#random.jump();
    this.#bouncing = bouncing;
    this.#bulletId = bullet?.id;
  }

  save(): Pick<Engine, 'world' | 'random'> {
    return { world: this.world.snapshot(), random: this.#random.getState() };
  }

  ball(id: number): Ball {
    const { x, y, vx, vy, radius } = this.world.disc(id);
    return { id, kind: id === this.#bulletId ? 'bullet' : 'ball', x, y, vx, vy, radius };
  }

  balls(): Ball[] {
    return this.world.ids().flatMap((id) => (id === this.#bulletId ? [] : [this.ball(id)]));
  }

  bullet(): Ball | null {
    return this.#bulletId === undefined ? null : this.ball(this.#bulletId);
  }

  addFirstBall(): Ball {
    const { width, height, firstRadius: radius, ballSpeed } = RULES;
    const x = radius + uniformFloat64(this.#random) * (width - 2 * radius);
    const y = radius + uniformFloat64(this.#random) * (height - 2 * radius);
    return this.#addBall(x, y, radius, ballSpeed);
  }

  addHalves({ x, y, vx, vy, radius }: Ball): Ball[] {
    const speed = Math.sqrt(vx * vx + vy * vy);
    // Halves that can bounce start side by side, within the ball that they replace.
    const offset = this.#bouncing ? radius / 2 : 0;
    return [x - offset, x + offset].map((centre) => this.#addBall(centre, y, radius / 2, speed));
  }

  addBullet(angle: number): Ball {
    const bullet = { ...muzzle(angle), group: BULLETS, sensor: true, ignoreWalls: true };
    this.#bulletId = this.world.add(bullet);
    return this.ball(this.#bulletId);
  }

  removeBullet(): void {
    this.world.remove(this.#bulletId!);
    this.#bulletId = undefined;
  }

  #addBall(x: number, y: number, radius: number, speed: number): Ball {
    // A random point of a disc gives a direction with no sine, which engines round differently.
    let dx, dy, length;
    do {
      dx = 2 * uniformFloat64(this.#random) - 1;
      dy = 2 * uniformFloat64(this.#random) - 1;
      length = Math.sqrt(dx * dx + dy * dy);
    } while (length > 1 || length === 0);
    const id = this.world.add({
      x,
      y,
      vx: (dx / length) * speed,
      vy: (dy / length) * speed,
      radius,
      // With masses by area, bounces would make the smallest balls 32 times as fast as the first.
      mass: 1,
      group: BALLS,
      mask: this.#bouncing ? BALLS | BULLETS : BULLETS,
    });
    return this.ball(id);
  }
}

/** What a bullet fired now would be, for `World.sweep`. */
export const bulletProbe = (angle: number) => ({ ...muzzle(angle), group: BULLETS });
