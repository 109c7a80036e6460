import type { Body, SweepOptions, World } from '@x/physics';
import { HEIGHT, type Point, type Scene, WIDTH } from './scene.js';

/** From slow to fast. */
const COLORS = ['#3558c4', '#3f8cf2', '#3fd0d9', '#b7e36a', '#ffd24d', '#ff7a50'];
const SPEED_A_COLOR = 24;
const OBSTACLE = '#9aa6c8';
const LEAF = '#14532d';
/** Below this many pixels a square looks the same as a disc, and is drawn far faster. */
const LEAST_ROUND_RADIUS = 1.6;
/** In this many seconds every ball stops. */
const LONGEST_SHOT = 60;

type Context = CanvasRenderingContext2D;
type Looks = { color?: string; leaf?: boolean } | undefined;

function circle(context: Context, { x, y }: Point, radius: number, paint: 'fill' | 'stroke') {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context[paint]();
}

function line(context: Context, from: Point, to: Point): void {
  context.stroke(new Path2D(`M${from.x} ${from.y}L${to.x} ${to.y}`));
}

function colorOf(body: Body): string {
  const level = Math.min(
    Math.floor(Math.hypot(body.vx, body.vy) / SPEED_A_COLOR),
    COLORS.length - 1,
  );
  const isFree = body.kind === 'disc' && !body.fixed;
  return (body.data as Looks)?.color ?? (isFree ? COLORS[level]! : OBSTACLE);
}

/** Where a shot that hits nothing comes to rest. */
function restingPlace(world: World, { x, y, vx, vy, radius, rollX, rollY }: SweepOptions): Point {
  const trial = world.clone();
  const ghost = trial.add({ x, y, vx, vy, radius, rollX, rollY, mask: 0 });
  trial.advance(LONGEST_SHOT);
  return trial.disc(ghost);
}

function drawShot(context: Context, world: World, shot: SweepOptions): void {
  const end = world.sweep(shot) ?? restingPlace(world, shot);
  line(context, shot, end);
  circle(context, end, shot.radius, 'stroke');
  context.fillStyle = (shot.data as Looks)?.color ?? 'transparent';
  circle(context, shot, shot.radius, 'fill');
}

export function draw(canvas: HTMLCanvasElement, scene: Scene, target?: Point): void {
  const { world, width = WIDTH } = scene;
  const pixels = Math.round(canvas.clientWidth * Math.min(devicePixelRatio, 2));
  const scale = pixels / width;
  const size = { width: pixels, height: Math.round(HEIGHT * scale) };
  if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
  const context = canvas.getContext('2d')!;
  context.setTransform(scale, 0, 0, scale, 0, 0);
  context.clearRect(0, 0, width, HEIGHT);
  Object.assign(context, { strokeStyle: OBSTACLE, lineWidth: 2 });

  let lastColor;
  for (const id of world.bodies()) {
    const body = world.body(id);
    const { x, y } = body;
    const color = colorOf(body);
    if (color !== lastColor) context.fillStyle = lastColor = color;
    if (body.kind === 'box') {
      context.fillRect(x - body.width / 2, y - body.height / 2, body.width, body.height);
    } else if (body.kind === 'segment') {
      line(context, { x: body.x1, y: body.y1 }, { x: body.x2, y: body.y2 });
    } else if (body.radius * scale < LEAST_ROUND_RADIUS) {
      context.fillRect(x - body.radius, y - body.radius, 2 * body.radius, 2 * body.radius);
    } else {
      circle(context, body, body.radius, 'fill');
      if (!(body.data as Looks)?.leaf) continue;
      const reach = 0.7 * body.radius;
      const leaf = { x: x + reach * Math.sin(body.angle), y: y - reach * Math.cos(body.angle) };
      context.fillStyle = lastColor = LEAF;
      circle(context, leaf, 0.15 * body.radius, 'fill');
    }
  }
  if (!target) return;
  const shot = scene.aim?.(target);
  if (shot) drawShot(context, world, shot);
  circle(context, target, 4, 'stroke');
}
