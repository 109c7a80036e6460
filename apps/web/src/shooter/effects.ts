import type { Ball, GameEvent } from '@x/physics/shooter';
import { prefersReducedMotion } from '../shell/settings.js';

const BURST_SECONDS = 0.7;
const SPARKS = 14;

let bursts: { ball: Ball; points: number; age: number }[] = [];

export function addEffects(events: readonly GameEvent[]): void {
  for (const event of events) {
    if (event.type === 'started') bursts = [];
    if (event.type === 'hit') bursts.push({ ball: event.ball, points: event.points, age: 0 });
  }
}

/** Lets time pass, and says whether there was anything to change. */
export function ageEffects(seconds: number): boolean {
  const any = bursts.length > 0;
  bursts = bursts.filter((burst) => (burst.age += seconds / BURST_SECONDS) < 1);
  return any;
}

function drawSparks(context: CanvasRenderingContext2D, { x, y, radius, id }: Ball, age: number) {
  const spread = radius + 70 * Math.sqrt(age);
  context.strokeStyle = '#9cc4ff';
  context.lineWidth = 3 * (1 - age);
  context.beginPath();
  context.arc(x, y, radius + 30 * age, 0, 2 * Math.PI);
  for (let spark = 0; spark < SPARKS; spark++) {
    const angle = id + (2 * Math.PI * spark) / SPARKS;
    const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
    context.moveTo(x + dx * spread, y + dy * spread);
    context.lineTo(x + dx * (spread + 12), y + dy * (spread + 12));
  }
  context.stroke();
}

export function drawEffects(context: CanvasRenderingContext2D): void {
  const still = prefersReducedMotion();
  context.font = '700 26px system-ui, sans-serif';
  context.textAlign = 'center';
  context.fillStyle = '#ffd75e';
  for (const { ball, points, age } of bursts) {
    context.globalAlpha = 1 - age * age;
    if (!still) drawSparks(context, ball, age);
    context.fillText(`+${points}`, ball.x, Math.max(28, ball.y - (still ? 0 : 40 * age)));
  }
  context.globalAlpha = 1;
}
