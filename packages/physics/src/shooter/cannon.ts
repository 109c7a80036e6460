import { storable } from '../check.js';
import type { Motion } from '../types.js';
import { RULES } from './rules.js';

/** By Taylor's series, because `Math.sin` may differ in its last bit from engine to engine. */
function sine(degrees: number): number {
  const radians = (degrees * Math.PI) / 180;
  let sum = 1;
  for (let power = 21; power > 1; power -= 2) {
    sum = 1 - (sum * radians * radians) / (power * (power - 1));
  }
  return sum * radians;
}

/** The nearest angle that the cannon can take. */
export function allowedAngle(degrees: number): number {
  const { maxAngle } = RULES.cannon;
  return storable(Math.min(maxAngle, Math.max(-maxAngle, Math.round(degrees))));
}

/** A bullet as it leaves the muzzle. */
export function muzzle(angle: number): Motion & { radius: number } {
  const { cannon, bulletSpeed, bulletRadius } = RULES;
  const right = sine(angle);
  const up = Math.sqrt(1 - right * right);
  return {
    x: cannon.x + right * cannon.length,
    y: cannon.y - up * cannon.length,
    vx: right * bulletSpeed,
    vy: -up * bulletSpeed,
    radius: bulletRadius,
  };
}

/** Whether a bullet at this place has wholly left by the top or a side. */
export function hasLeft({ x, y }: { x: number; y: number }): boolean {
  const { width, bulletRadius } = RULES;
  return y < -bulletRadius || x < -bulletRadius || x > width + bulletRadius;
}
