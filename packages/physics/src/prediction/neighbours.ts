import { partnerIn } from '../bodies/contact-graph.js';
import { Flag, Side } from '../bodies/layout.js';
import type { Scene } from '../bodies/scene.js';
import type { Forecast } from './forecast.js';

/**
 * The walls and solid bodies that are within so many radii of a body, or in lasting contact with it.
 * They are in order, so that nothing depends on the grid. The gap must be within the scene's padding.
 */
export function neighbours(
  scene: Scene,
  forecast: Forecast,
  slot: number,
  radii: number,
): number[] {
  const { bodies } = scene;
  const fixed = bodies.is(slot, Flag.Fixed);
  const isClose = (disc: number, other: number) =>
    scene.blocks(disc, other) &&
    scene.measureNow(disc, other).gap <= radii * scene.contactRadius(disc, other);
  const close = bodies.contacts.of(slot).map((contact) => partnerIn(contact, slot));
  for (let side: number = Side.Left; side < 0 && !fixed; side++) {
    if (isClose(slot, side)) close.push(side);
  }
  const count = forecast.near(slot);
  for (let index = 0; index < count; index++) {
    const other = forecast.found[index]!;
    if (fixed ? isClose(other, slot) : isClose(slot, other)) close.push(other);
  }
  return close.sort((a, b) => a - b).filter((other, index) => other !== close[index - 1]);
}
