import type { Ball, Game, GameEvent } from '@x/physics/shooter';
import { FlightThread } from './flight-thread.js';

/** A worker takes about 60 ms to start. A shot needs one at once, and its hit two more. */
const SPARES = 4;

/** One thread for each ball and for the bullet. They only say where to draw. */
export class Threads {
  readonly #atWork = new Map<number, FlightThread>();
  readonly #spares: Worker[] = [];
  readonly #onFailure: () => void;
  #failed = false;

  /** @param onFailure is called if the browser cannot run a thread; none is made after that */
  constructor(onFailure: () => void) {
    this.#onFailure = onFailure;
  }

  get count(): number {
    return this.#atWork.size;
  }

  /** Makes and ends threads, so that they match the game after a step. */
  follow(game: Game, events: readonly GameEvent[]): void {
    const playing = game.phase === 'playing' && !this.#failed;
    if (!playing || events.some(({ type }) => type === 'started')) this.#endAll();
    if (!playing) return;
    const balls = game.bullet ? [...game.balls, game.bullet] : game.balls;
    for (const [id, thread] of this.#atWork) {
      if (balls.some((ball) => ball.id === id)) continue;
      thread.end();
      this.#atWork.delete(id);
    }
    const turned = events.flatMap((event) => (event.type === 'bounced' ? event.balls : []));
    try {
      for (const ball of balls) {
        if (!this.#atWork.has(ball.id)) this.#hire(ball.id).launch(ball, game.time);
        else if (turned.some(({ id }) => id === ball.id)) {
          this.#atWork.get(ball.id)!.launch(ball, game.time);
        }
      }
      // One a step, so that no frame pays for several.
      if (this.#spares.length < SPARES) this.#spares.push(this.#startWorker());
    } catch {
      this.#fail();
    }
  }

  /** The ball where its thread puts it. Until the thread's first reply, the game's own will do. */
  place(ball: Ball, time: number): Ball {
    return { ...ball, ...this.#atWork.get(ball.id)?.positionAt(time) };
  }

  #hire(id: number): FlightThread {
    const thread = new FlightThread(this.#spares.shift() ?? this.#startWorker());
    this.#atWork.set(id, thread);
    return thread;
  }

  #startWorker(): Worker {
    const worker = new Worker(new URL('./flight-worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('error', () => this.#fail());
    return worker;
  }

  #fail(): void {
    this.#failed = true;
    this.#endAll();
    this.#onFailure();
  }

  #endAll(): void {
    for (const thread of this.#atWork.values()) thread.end();
    this.#atWork.clear();
    for (const worker of this.#spares.splice(0)) worker.terminate();
  }
}
