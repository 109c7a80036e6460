import { type Ball, type Game, RULES } from '@x/physics/shooter';
import { drawEffects } from './effects.js';

const { width, height, cannon } = RULES;
const MARGIN = 20;
const GRID = 40;

/** The canvas, in units of the field: the field, a margin around it, and the cannon below. */
export const VIEW = { left: -MARGIN, top: -4, width: width + 2 * MARGIN, height: 552 };

function fillDisc(context: CanvasRenderingContext2D, x: number, y: number, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}

function drawField(context: CanvasRenderingContext2D): void {
  context.fillStyle = '#0a1024';
  context.fillRect(0, 0, width, height);
  context.fillStyle = '#131c3a';
  for (let x = GRID; x < width; x += GRID) context.fillRect(x - 0.5, 0, 1, height);
  for (let y = GRID; y < height; y += GRID) context.fillRect(0, y - 0.5, width, 1);
  context.strokeStyle = '#5872b8';
  context.lineWidth = 2;
  context.strokeRect(-1, -1, width + 2, height + 2);
}

function drawBall(context: CanvasRenderingContext2D, { x, y, radius, kind }: Ball): void {
  const [light, dark, halo] =
    kind === 'bullet' ? ['#ff9a8a', '#f5222d', '#f5222d55'] : ['#9fd0ff', '#1f62f0', '#4d94ff44'];
  // The halo keeps the smallest balls visible on a phone.
  context.fillStyle = halo;
  if (radius <= 10) fillDisc(context, x, y, radius + 4);
  const shade = context.createRadialGradient(x - radius / 3, y - radius / 3, 0, x, y, radius);
  shade.addColorStop(0, light);
  shade.addColorStop(1, dark);
  context.fillStyle = shade;
  fillDisc(context, x, y, radius);
}

function drawCannon(context: CanvasRenderingContext2D, game: Game): void {
  const loaded = game.phase === 'playing' && !game.bullet;
  context.save();
  context.translate(cannon.x, cannon.y);
  context.save();
  context.rotate((game.angle * Math.PI) / 180);
  if (game.aiming && game.phase === 'playing') {
    context.fillStyle = '#ff9a8a88';
    for (let dot = 1; dot <= 9; dot++) fillDisc(context, 0, -cannon.length - 18 * dot, 2);
  }
  context.fillStyle = '#aab6d8';
  context.fillRect(-8, -cannon.length, 16, cannon.length);
  context.fillStyle = '#dfe6f8';
  context.fillRect(-10, -cannon.length, 20, 7);
  context.restore();
  context.fillStyle = '#5d6c9c';
  fillDisc(context, 0, 0, 19);
  context.beginPath();
  context.roundRect(-38, 6, 76, 18, [9, 9, 3, 3]);
  context.fill();
  context.fillStyle = loaded ? '#ff4d4f' : '#252e4f';
  fillDisc(context, 0, 0, 7);
  context.restore();
}

/** Draws the whole picture afresh, so nothing is lost when the window was hidden. */
export function draw(canvas: HTMLCanvasElement, game: Game, balls: readonly Ball[]): void {
  const pixels = Math.round(canvas.clientWidth * devicePixelRatio);
  const scale = pixels / VIEW.width;
  const size = { width: pixels, height: Math.round(VIEW.height * scale) };
  if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
  const context = canvas.getContext('2d')!;
  context.setTransform(scale, 0, 0, scale, -VIEW.left * scale, -VIEW.top * scale);
  context.clearRect(VIEW.left, VIEW.top, VIEW.width, VIEW.height);
  drawField(context);
  for (const ball of balls) drawBall(context, ball);
  drawCannon(context, game);
  drawEffects(context);
}
