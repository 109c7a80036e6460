import type { SweepOptions } from '@x/physics';
import { HEIGHT, type Scene, WIDTH } from './world.js';

/** From slow to fast. */
const COLORS = ['#3558c4', '#3f8cf2', '#3fd0d9', '#b7e36a', '#ffd24d', '#ff7a50'];
const SPEED_A_COLOR = 24;
const OBSTACLE = '#9aa6c8';
/** Below this many pixels a square looks the same as a disc, and is drawn far faster. */
const LEAST_ROUND_RADIUS = 1.6;

export function draw(canvas: HTMLCanvasElement, scene: Scene, shot?: SweepOptions): void {
  const { world, obstacles = [], colorOf } = scene;
  const pixels = Math.round(canvas.clientWidth * Math.min(devicePixelRatio, 2));
  const scale = pixels / WIDTH;
  const size = { width: pixels, height: Math.round(HEIGHT * scale) };
  if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
  const context = canvas.getContext('2d')!;
  context.setTransform(scale, 0, 0, scale, 0, 0);
  context.clearRect(0, 0, WIDTH, HEIGHT);

  let lastColor;
  for (const id of [...world.ids(), ...obstacles]) {
    const shape = world.body(id);
    const { x, y, vx, vy } = shape;
    const level = Math.min(Math.floor(Math.hypot(vx, vy) / SPEED_A_COLOR), COLORS.length - 1);
    const color =
      colorOf?.(id) ?? (shape.kind === 'disc' && !shape.fixed ? COLORS[level]! : OBSTACLE);
    if (color !== lastColor) context.fillStyle = color;
    lastColor = color;
    if (shape.kind === 'box') {
      context.fillRect(x - shape.width / 2, y - shape.height / 2, shape.width, shape.height);
    } else if (shape.kind === 'segment') {
      line(context, shape.x1, shape.y1, shape.x2, shape.y2);
    } else if (shape.radius * scale < LEAST_ROUND_RADIUS) {
      context.fillRect(x - shape.radius, y - shape.radius, 2 * shape.radius, 2 * shape.radius);
    } else {
      context.beginPath();
      context.arc(x, y, shape.radius, 0, 2 * Math.PI);
      context.fill();
    }
  }
  const hit = shot && world.sweep(shot);
  if (hit) line(context, shot.x, shot.y, hit.x, hit.y);
}

function line(context: CanvasRenderingContext2D, x1: number, y1: number, x2: number, y2: number) {
  Object.assign(context, { strokeStyle: OBSTACLE, lineWidth: 2 });
  context.stroke(new Path2D(`M${x1} ${y1}L${x2} ${y2}`));
}
