import type { Ball } from '@x/physics/shooter';
import { type FlightReply, type FlightRequest, SAMPLES_A_SECOND } from './flight-messages.js';

/** A thread is kept this far ahead of the picture, so that a slow reply is never seen. */
const SAMPLES_AHEAD = SAMPLES_A_SECOND / 2;

/** The page's end of one ball's thread: it asks for the flight, and keeps what is still to come. */
export class FlightThread {
  readonly #worker: Worker | undefined;
  #course = 0;
  #startTime = 0;
  #asked = 0;
  /** The number of the first sample in `#positions`. */
  #first = 0;
  #positions: number[] = [];

  constructor(worker: Worker | undefined) {
    this.#worker = worker;
    worker?.addEventListener('message', ({ data }: MessageEvent<FlightReply>) => {
      if (data.course === this.#course) this.#positions.push(...data.positions);
    });
  }

  /** Starts a new course from where the ball is at this time. */
  launch(ball: Ball, time: number): void {
    this.#course++;
    this.#startTime = time;
    this.#asked = this.#first = 0;
    this.#positions = [];
    this.#ask(2 * SAMPLES_AHEAD, ball);
  }

  /** Where the thread says that the ball is, or `undefined` if it has not said yet. */
  positionAt(time: number): { x: number; y: number } | undefined {
    const exact = (time - this.#startTime) * SAMPLES_A_SECOND;
    const sample = Math.floor(exact);
    if (this.#asked < sample + SAMPLES_AHEAD) this.#ask(sample + 2 * SAMPLES_AHEAD - this.#asked);
    this.#first += this.#positions.splice(0, 2 * (sample - this.#first)).length / 2;
    if (this.#positions.length < 4) return undefined;
    const [x, y, nextX, nextY] = this.#positions as [number, number, number, number];
    const share = exact - sample;
    return { x: x + (nextX - x) * share, y: y + (nextY - y) * share };
  }

  end(): void {
    this.#worker?.terminate();
  }

  #ask(samples: number, ball?: Ball): void {
    this.#asked += samples;
    this.#worker?.postMessage({ course: this.#course, ball, samples } satisfies FlightRequest);
  }
}
