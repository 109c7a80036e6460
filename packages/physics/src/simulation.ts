import { Flag, Side } from './bodies/layout.js';
import type { Scene } from './bodies/scene.js';
import { Tuner } from './broad-phase/tuner.js';
import { Ticker } from './contacts/tick.js';
import { PhysicsError } from './errors.js';
import { collide, endPath, sense } from './events.js';
import { bouncePlainly } from './impacts/plain-bounce.js';
import { Forecast } from './prediction/forecast.js';
import type { CollisionListener } from './types.js';

const BASE_BUDGET = 1e6;
const BUDGET_A_BODY = 200;

/** Runs a scene from one event or tick to the next. All that it keeps is derived from the scene. */
export class Simulation {
  readonly #scene: Scene;
  #forecast: Forecast | undefined;
  #tuner: Tuner | undefined;
  #ticker: Ticker | undefined;

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  /** The forecast to keep up to date, unless a new one will be made anyway. */
  current(): Forecast | undefined {
    if (this.#forecast && this.#forecast.curved !== this.#scene.curved) this.reset();
    return this.#forecast?.expired ? undefined : this.#forecast;
  }

  /** A forecast that is up to date, made now if there is none. */
  fresh(): Forecast {
    for (;;) {
      const forecast = this.current();
      if (forecast) return forecast;
      this.#tuner ??= new Tuner(this.#scene);
      this.#forecast = new Forecast(this.#scene, this.#tuner);
    }
  }

  reset(): void {
    this.#forecast = undefined;
    this.#tuner = undefined;
    this.#ticker?.forget();
  }

  /** Runs to a time. A tick comes before the other events of its instant. */
  run(deadline: number, listener: CollisionListener | undefined): void {
    const scene = this.#scene;
    const { bodies } = scene;
    const budget = scene.eventBudget ?? BASE_BUDGET + BUDGET_A_BODY * bodies.count;
    scene.spent = 0;
    for (;;) {
      if (scene.pending.length > 0) this.#reportPending(listener);
      const forecast = this.fresh();
      const slot = scene.nextTick > scene.now ? forecast.next(deadline) : -1;
      if (forecast.expired) continue;
      if (slot < 0 && scene.nextTick > deadline) break;
      if (scene.spent >= budget) this.#jam(forecast, slot);
      if (slot >= 0) {
        this.#happen(forecast, slot, listener);
        continue;
      }
      scene.now = scene.nextTick;
      scene.spend(1);
      (this.#ticker ??= new Ticker(scene)).tick(forecast);
      forecast.review();
    }
    scene.now = deadline;
  }

  #jam(forecast: Forecast, slot: number): never {
    const { bodies } = this.#scene;
    // The grid has been followed up to an event that will not now happen.
    forecast.expired = true;
    const disc = slot < 0 || bodies.isFree(slot) ? slot : forecast.partners[slot]!;
    const what = disc < 0 ? 'the world' : `disc ${bodies.idAt(disc)}`;
    throw new PhysicsError('jammed', `${what} is jammed: make room or raise eventBudget`);
  }

  #reportPending(listener: CollisionListener | undefined): void {
    const scene = this.#scene;
    const { bodies, pending } = scene;
    for (let collision = pending.shift(); collision; collision = pending.shift()) {
      const { a, b } = collision;
      // The listener has removed one of the two, and could not look it up.
      if (bodies.find(a) < 0 || (typeof b === 'number' && bodies.find(b) < 0)) continue;
      scene.collisions++;
      listener?.(collision);
    }
  }

  #happen(forecast: Forecast, slot: number, listener: CollisionListener | undefined): void {
    const scene = this.#scene;
    const { bodies } = scene;
    const partner = forecast.partners[slot]!;
    const later = forecast.hitTimes[slot]! > scene.now;
    if (later) scene.now = forecast.hitTimes[slot]!;
    // The first is a free disc: of two such, the one with the lower id.
    const swap = bodies.isFree(partner) && (partner < slot || bodies.is(slot, Flag.Fixed));
    const disc = swap ? partner : slot;
    const other = swap ? slot : partner;

    let impulse = 0;
    if (other === Side.None) {
      scene.spend(+later);
      endPath(scene, forecast, disc);
    } else if (other >= 0 && bodies.eitherIs(disc, other, Flag.Sensor)) {
      scene.spend(+later);
      sense(scene, forecast, disc, other);
    } else {
      if (other >= 0) impulse = bouncePlainly(scene, forecast, disc, other);
      if (impulse === 0) impulse = collide(scene, forecast, disc, other);
    }
    forecast.review();
    if (impulse === 0) return;
    scene.collisions++;
    listener?.(scene.describe(disc, other, impulse));
  }
}
