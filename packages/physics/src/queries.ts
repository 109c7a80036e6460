// What touches now.

import { draftDisc } from './bodies/draft.js';
import { Flag, Motion, motionAt } from './bodies/layout.js';
import type { Scene } from './bodies/scene.js';
import { atLeast, finite, flag } from './check.js';
import type { Forecast } from './prediction/forecast.js';
import { neighbours } from './prediction/neighbours.js';
import { Lasting, Rounding } from './tolerances.js';
import type { OverlapOptions, Wall } from './types.js';

export function contactsOf(scene: Scene, forecast: Forecast, slot: number): (number | Wall)[] {
  const { bodies } = scene;
  const solid = neighbours(scene, forecast, slot, Rounding.Gap).filter((other) => {
    const [disc, rest] = bodies.isFree(slot) ? [slot, other] : [other, slot];
    // A lasting contact that has parted is ended only by the next tick.
    return scene.measureNow(disc, rest).gap <= Lasting.Gap * scene.contactRadius(disc, rest);
  });
  const visits = bodies.is(slot, Flag.Sensor) ? scene.visits.get(bodies.idAt(slot)) : undefined;
  const inside = [...(visits ?? [])].filter(([, visit]) => visit.inside).map(([id]) => id);
  return [...solid.map((other) => scene.nameOf(other)), ...inside.sort((a, b) => a - b)];
}

export function overlapping(scene: Scene, options: OverlapOptions): number[] {
  const { bodies } = scene;
  const { x, y, radius, group, mask, ignore = -1, sensors = true } = options;
  const probe = bodies.slots;
  draftDisc(scene, { x, y, radius: 1, group, mask });
  bodies.motion[motionAt(probe) + Motion.Radius] = atLeast('radius', radius, 0);
  const ignored = bodies.find(finite('ignore', ignore));
  const filtered = group !== undefined || mask !== undefined;
  return bodies
    .slotsWithout(flag('sensors', sensors) ? 0 : Flag.Sensor)
    .filter((slot) => slot !== ignored && (!filtered || bodies.meet(probe, slot)))
    .filter((slot) => {
      const { gap } = scene.measureNow(probe, slot);
      // A point has no distance from a box that it is in.
      return gap < 0 || (gap === 0 && radius === 0);
    })
    .map((slot) => bodies.idAt(slot));
}
