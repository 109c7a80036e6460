import { bounceOffBody, bounceOffWall } from './bounce.js';
import { wallName } from './box.js';
import { PhysicsError } from './errors.js';
import { createForecast, type Forecast } from './forecast.js';
import { Is } from './layout.js';
import type { Scene } from './scene.js';
import { setTouching } from './touches.js';
import { createTuner, type Tuner } from './tuner.js';
import type { CollisionListener } from './types.js';

/** Runs a scene from one collision to the next. */
export function createSimulation(scene: Scene) {
  const { bodies } = scene;
  let forecast: Forecast | undefined;
  let tuner: Tuner | undefined;
  /** The forecast to keep up to date, unless a new one will be made anyway. */
  const current = () => (forecast?.expired ? undefined : forecast);

  return {
    current,

    /** Forgets all that was derived from the scene. */
    reset: (): void => {
      forecast = tuner = undefined;
    },

    /** Runs to the scene's deadline. */
    run: (budget: number, listener: CollisionListener | undefined): void => {
      for (scene.spent = 0; ;) {
        forecast = current() ?? createForecast(scene, (tuner ??= createTuner(scene)));
        let a = forecast.expired ? -1 : forecast.next();
        if (forecast.expired) continue;
        if (a < 0) break;
        if (scene.spent >= budget) {
          throw new PhysicsError(
            'jammed',
            `disc ${bodies.idAt(a)} is jammed: make room or raise eventBudget`,
          );
        }
        let b = forecast.partners[a]!;
        const later = forecast.hitTimes[a]! > scene.now;
        if (later) scene.now = forecast.hitTimes[a]!;
        if (b >= 0 && b < a && !(bodies.flags[b]! & Is.Fixed)) {
          b = a;
          a = forecast.partners[a]!;
        }

        const touch = b >= 0 && (bodies.flags[a]! | bodies.flags[b]!) & Is.Sensor;
        if (touch) setTouching(scene.touches, bodies.idAt(a), bodies.idAt(b), true);
        else if (b < 0) bounceOffWall(scene, a, b);
        else bounceOffBody(scene, a, b);
        // The shorter the flight, the greater the cost. So a jam ends quickly, a squeeze such as
        // Galperin's has room to finish, and so does any other call that could finish at all.
        const flight = touch ? +later : scene.flight;
        scene.spent += flight < 1e-8 ? 1 : flight < 1e-3 ? 0.02 : 0.001;
        forecast.turned(a, b);
        if (!touch && scene.impulse === 0) continue;
        scene.collisions++;
        listener?.({
          time: scene.now,
          a: bodies.idAt(a),
          b: b < 0 ? wallName(b) : bodies.idAt(b),
          impulse: touch ? 0 : scene.impulse,
        });
      }
      scene.now = scene.deadline;
    },
  };
}
