import type { Ball, Game, GameEvent } from '@x/physics/shooter';
import { startWorker } from '../shell/worker.js';
import { FlightThread } from './flight-thread.js';

/** A worker takes about 60 ms to start. A shot needs one at once, and its hit two more. */
const SPARES = 4;

/** One thread for each ball and for the bullet. They only say where to draw. */
export class Threads {
  readonly #atWork = new Map<number, FlightThread>();
  readonly #spares: FlightThread[] = [];
  readonly #onFailure: () => void;

  /** @param onFailure is called if a thread cannot run, once all the others have been ended */
  constructor(onFailure: () => void) {
    this.#onFailure = onFailure;
  }

  /** Makes and ends threads, so that they match the game after a step. Counts those at work. */
  follow(game: Game, events: readonly GameEvent[]): number {
    const playing = game.phase === 'playing';
    if (!playing || events.some(({ type }) => type === 'started')) this.#endAll();
    if (!playing) return 0;
    const balls = game.bullet ? [...game.balls, game.bullet] : game.balls;
    for (const [id, thread] of this.#atWork) {
      if (balls.some((ball) => ball.id === id)) continue;
      thread.end();
      this.#atWork.delete(id);
    }
    const turned = events.flatMap((event) => (event.type === 'bounced' ? event.balls : []));
    for (const ball of balls) {
      const isNew = !this.#atWork.has(ball.id);
      if (isNew) this.#atWork.set(ball.id, this.#spares.shift() ?? this.#startThread());
      if (isNew || turned.some(({ id }) => id === ball.id)) {
        this.#atWork.get(ball.id)!.launch(ball, game.time);
      }
    }
    // One a step, so that no frame pays for several.
    if (this.#spares.length < SPARES) this.#spares.push(this.#startThread());
    return this.#atWork.size;
  }

  /** The ball where its thread puts it. Until the thread's first reply, the game's own will do. */
  place(ball: Ball, time: number): Ball {
    return { ...ball, ...this.#atWork.get(ball.id)?.positionAt(time) };
  }

  #startThread(): FlightThread {
    const worker = startWorker(
      () => new Worker(new URL('./flight-worker.ts', import.meta.url), { type: 'module' }),
      () => {
        this.#endAll();
        this.#onFailure();
      },
    );
    return new FlightThread(worker);
  }

  #endAll(): void {
    for (const thread of [...this.#atWork.values(), ...this.#spares.splice(0)]) thread.end();
    this.#atWork.clear();
  }
}
