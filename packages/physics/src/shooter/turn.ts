import type { Collision } from '../types.js';
import { hasLeft } from './cannon.js';
import { Field } from './field.js';
import { RULES, toMilliseconds } from './rules.js';
import type { Game, GameEvent, StepResult } from './types.js';

/** One step of a game that is being played: it works on a copy, and gathers what happens. */
export class Turn {
  readonly #game: { -readonly [Key in keyof Game]: Game[Key] };
  readonly #field: Field;
  readonly #events: GameEvent[] = [];
  #elapsed: number;
  #cue: number;

  constructor(game: Game) {
    this.#game = { ...game };
    this.#field = new Field(game);
    this.#elapsed = game.engine?.elapsed ?? 0;
    this.#cue = game.engine?.cue ?? 0;
  }

  start(): this {
    this.#game.phase = 'playing';
    this.#game.help = 'fire';
    this.#events.push({ type: 'started', time: 0, ball: this.#field.addFirstBall() });
    return this;
  }

  fire(angle: number): this {
    const game = this.#game;
    if (game.phase !== 'playing' || this.#field.bullet()) return this;
    const { time } = game;
    game.help = 'none';
    game.angle = angle;
    game.shots = [...game.shots, { time, angle }];
    this.#events.push({ type: 'fired', time, bullet: this.#field.addBullet(angle) });
    // A ball at the muzzle is hit at once.
    this.#runTo(time);
    return this;
  }

  tick(seconds: number): this {
    this.#elapsed += seconds;
    const end = Math.min(toMilliseconds(this.#elapsed) / 1000, RULES.seconds);
    for (const { time, angle } of this.#game.script?.slice(this.#cue) ?? []) {
      if (time > end) break;
      this.#cue++;
      this.#runTo(time);
      this.fire(angle);
    }
    this.#runTo(end);
    return this;
  }

  result(): StepResult {
    const game = this.#game;
    const field = this.#field;
    const playing = game.phase === 'playing';
    const state = {
      ...game,
      secondsLeft: Math.ceil(RULES.seconds - game.time),
      balls: playing ? field.balls() : [],
      bullet: playing ? field.bullet() : null,
      engine: playing ? { ...field.save(), elapsed: this.#elapsed, cue: this.#cue } : null,
    };
    return { state, events: this.#events };
  }

  #runTo(time: number): void {
    const field = this.#field;
    field.world.advanceTo(time, (collision) => this.#collide(collision));
    if (this.#game.phase !== 'playing') return;
    this.#game.time = time;
    const bullet = field.bullet();
    if (bullet && hasLeft(bullet)) {
      field.removeBullet();
      this.#events.push({ type: 'missed', time });
    }
    if (time === RULES.seconds) this.#end('time-up', time);
  }

  #collide({ time, a, b }: Collision): void {
    if (typeof b === 'string') return;
    const field = this.#field;
    // No ball is made while a bullet flies, so the bullet has the higher id.
    const [ball, other] = [field.ball(a), field.ball(b)];
    if (other.kind === 'ball') {
      this.#events.push({ type: 'bounced', time, balls: [ball, other] });
      return;
    }
    field.removeBullet();
    field.world.remove(ball.id);
    const points = RULES.firstRadius / (ball.radius / 2);
    const halves = points === 1 << RULES.lastHit ? [] : field.addHalves(ball);
    this.#game.score += points;
    this.#game.hits++;
    this.#events.push({ type: 'hit', time, ball, points, halves });
    if (field.balls().length === 0) this.#end('cleared', time);
  }

  #end(reason: 'time-up' | 'cleared', time: number): void {
    Object.assign(this.#game, { phase: reason, help: 'start', time });
    this.#events.push({ type: 'ended', time, reason });
  }
}
