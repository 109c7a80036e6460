import type { Forecast } from './forecast.js';
import { Is, Side } from './layout.js';
import type { Scene } from './scene.js';

/**
 * The walls and solid bodies that are within so many radii of a body, in order, so that nothing
 * depends on the grid. The gap must be within the scene's padding.
 */
export function neighbours(
  scene: Scene,
  forecast: Forecast,
  slot: number,
  radii: number,
): number[] {
  const { bodies } = scene;
  const fixed = bodies.is(slot, Is.Fixed);
  const isClose = (disc: number, other: number) =>
    scene.measureNow(disc, other).gap <= radii * scene.contactRadius(disc, other);
  const close: number[] = [];
  if (!bodies.is(slot, Is.Fixed | Is.IgnoringWalls)) {
    for (let side: number = Side.Left; side < 0; side++) if (isClose(slot, side)) close.push(side);
  }
  if (bodies.is(slot, Is.Sensor)) return close;
  const count = forecast.near(slot);
  for (let index = 0; index < count; index++) {
    const other = forecast.found[index]!;
    if (bodies.is(other, Is.Sensor) || !scene.mayMeet(slot, other)) continue;
    if (fixed ? isClose(other, slot) : isClose(slot, other)) close.push(other);
  }
  return close.sort((a, b) => a - b).filter((other, index) => other !== close[index - 1]);
}
