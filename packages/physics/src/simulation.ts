import { PhysicsError } from './errors.js';
import { collide, endPath, sense } from './events.js';
import { createForecast, type Forecast } from './forecast.js';
import { Is, Side } from './layout.js';
import type { Scene } from './scene.js';
import { createTuner, type Tuner } from './tuner.js';
import type { CollisionListener } from './types.js';

/** Runs a scene from one event to the next. */
export function createSimulation(scene: Scene) {
  const { bodies } = scene;
  let forecast: Forecast | undefined;
  let tuner: Tuner | undefined;

  /** A forecast that is up to date, made now if there is none. */
  function fresh(): Forecast {
    tuner ??= createTuner(scene);
    while (!forecast || forecast.expired) forecast = createForecast(scene, tuner);
    return forecast;
  }

  function reportPending(listener: CollisionListener | undefined): void {
    for (let collision = scene.pending.pop(); collision; collision = scene.pending.pop()) {
      const { a, b } = collision;
      // The listener has removed one of the two, and could not look it up.
      if (bodies.find(a) < 0 || (typeof b === 'number' && bodies.find(b) < 0)) continue;
      scene.collisions++;
      listener?.(collision);
    }
  }

  function happen(forecast: Forecast, slot: number, listener: CollisionListener | undefined): void {
    const partner = forecast.partners[slot]!;
    const later = forecast.hitTimes[slot]! > scene.now;
    if (later) scene.now = forecast.hitTimes[slot]!;
    // The first is a disc that is not fixed: of two such, the one with the lower id.
    const swap =
      partner >= 0 &&
      !bodies.is(partner, Is.Fixed) &&
      (partner < slot || bodies.is(slot, Is.Fixed));
    const disc = swap ? partner : slot;
    const other = swap ? slot : partner;

    let reported = false;
    scene.flight = +later;
    if (other === Side.None) {
      endPath(scene, forecast, disc);
    } else if (other >= 0 && (bodies.is(disc, Is.Sensor) || bodies.is(other, Is.Sensor))) {
      sense(scene, forecast, disc, other);
      scene.impulse = 0;
      reported = true;
    } else {
      reported = collide(scene, forecast, disc, other);
    }
    // The shorter the flight, the greater the cost. So a jam ends quickly, a squeeze such as
    // Galperin's has room to finish, and so does any other call that could finish at all.
    const { flight } = scene;
    scene.spent += flight < 1e-8 ? 1 : flight < 1e-3 ? 0.02 : 0.001;
    forecast.review();
    if (!reported) return;
    scene.collisions++;
    listener?.(scene.describe(disc, other, scene.impulse));
  }

  return {
    fresh,

    /** The forecast to keep up to date, unless a new one will be made anyway. */
    current: () => (forecast?.expired ? undefined : forecast),

    /** Forgets all that was derived from the scene. */
    reset: (): void => {
      forecast = undefined;
      tuner = undefined;
    },

    /** Runs to the scene's deadline. */
    run: (budget: number, listener: CollisionListener | undefined): void => {
      scene.spent = 0;
      for (;;) {
        if (scene.pending.length > 0) reportPending(listener);
        const current = fresh();
        const slot = current.next();
        if (current.expired) continue;
        if (slot < 0) break;
        if (scene.spent >= budget) {
          // The grid has been followed up to an event that will not now happen.
          current.expired = true;
          const id = bodies.idAt(bodies.is(slot, Is.Fixed) ? current.partners[slot]! : slot);
          throw new PhysicsError('jammed', `disc ${id} is jammed: make room or raise eventBudget`);
        }
        happen(current, slot, listener);
      }
      scene.now = scene.deadline;
    },
  };
}

export type Simulation = ReturnType<typeof createSimulation>;
