import { Bouncer } from './bounce.js';
import { wallName } from './box.js';
import { PhysicsError } from './errors.js';
import { Forecast } from './forecast.js';
import { Is } from './layout.js';
import type { Scene } from './scene.js';
import { Tuner } from './tuner.js';
import type { CollisionListener } from './types.js';

/**
 * A collision's share of the event budget, by the flight before it in radii. A jam ends quickly, a
 * squeeze such as Galperin's has room to finish, and so does any call that could finish at all.
 */
const costOf = (flight: number) => (flight < 1e-8 ? 1 : flight < 1e-3 ? 0.02 : 0.001);

/** Runs a scene from one collision to the next. */
export class Simulation {
  collisions = 0;
  readonly #scene: Scene;
  readonly #bouncer: Bouncer;
  readonly #deadline = new Float64Array(1);
  #forecast: Forecast | undefined;
  #tuner: Tuner | undefined;

  constructor(scene: Scene) {
    this.#scene = scene;
    this.#bouncer = new Bouncer(scene);
  }

  /** The forecast to keep up to date, unless a new one will be made anyway. */
  get forecast(): Forecast | undefined {
    return this.#forecast?.expired ? undefined : this.#forecast;
  }

  /** Forgets all that was derived from the scene. */
  reset(): void {
    this.#forecast = this.#tuner = undefined;
  }

  runTo(time: number, budget: number, listener: CollisionListener | undefined): void {
    const scene = this.#scene;
    const { bodies } = scene;
    const bouncer = this.#bouncer;
    this.#deadline[0] = time;
    for (let spent = 0; ;) {
      const forecast = this.forecast;
      if (!forecast) {
        this.#forecast = new Forecast(scene, (this.#tuner ??= new Tuner(bodies, scene.box)));
        continue;
      }
      let a = forecast.next(this.#deadline);
      if (forecast.expired) continue;
      if (a < 0) break;
      if (spent >= budget) throw this.#jammed(a, budget);
      let b = forecast.partners[a]!;
      const hitTime = forecast.hitTimes[a]!;
      const sameInstant = hitTime <= scene.now;
      if (!sameInstant) scene.now = hitTime;
      if (b >= 0 && b < a && !(bodies.flags[b]! & Is.Fixed)) {
        b = a;
        a = forecast.partners[a]!;
      }

      const touch = b >= 0 && (bodies.flags[a]! | bodies.flags[b]!) & Is.Sensor;
      if (touch) scene.touches.add(bodies.idAt(a), bodies.idAt(b));
      else if (b < 0) bouncer.offWall(a, b);
      else bouncer.offBody(a, b);
      spent += costOf(touch ? +!sameInstant : bouncer.flight);
      forecast.turned(a, b);
      if (!touch && bouncer.impulse === 0) continue;
      this.collisions++;
      listener?.({
        time: scene.now,
        a: bodies.idAt(a),
        b: b < 0 ? wallName(b) : bodies.idAt(b),
        impulse: touch ? 0 : bouncer.impulse,
      });
    }
    scene.now = time;
  }

  #jammed(slot: number, budget: number): PhysicsError {
    const { bodies, now } = this.#scene;
    return new PhysicsError(
      'jammed',
      `the event budget of ${budget} ran out at time ${now}, at disc ${bodies.idAt(slot)}: ` +
        'give jammed discs room, advance in shorter steps, or raise eventBudget',
    );
  }
}
