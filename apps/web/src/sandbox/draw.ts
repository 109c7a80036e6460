import { HEIGHT, type Scene, WIDTH } from './scenes.js';

/** From slow to fast. */
const COLORS = ['#3558c4', '#3f8cf2', '#3fd0d9', '#b7e36a', '#ffd24d', '#ff7a50'];
const SPEED_A_COLOR = 24;
const OBSTACLE = '#9aa6c8';
/** Below this many pixels a square looks the same as a disc, and is drawn far faster. */
const LEAST_ROUND_RADIUS = 1.6;

export function draw(canvas: HTMLCanvasElement, { world, discs, lines, positions }: Scene): void {
  const pixels = Math.round(canvas.clientWidth * Math.min(devicePixelRatio, 2));
  const scale = pixels / WIDTH;
  if (canvas.width !== pixels) Object.assign(canvas, { width: pixels, height: HEIGHT * scale });
  const context = canvas.getContext('2d')!;
  context.setTransform(scale, 0, 0, scale, 0, 0);
  context.clearRect(0, 0, WIDTH, HEIGHT);

  const byColor = new Map([...COLORS, OBSTACLE].map((color) => [color, [] as number[]]));
  discs.forEach(({ fixed }, id) => {
    const { vx, vy } = world.disc(id);
    const color =
      COLORS[Math.floor(Math.sqrt(vx * vx + vy * vy) / SPEED_A_COLOR)] ?? COLORS.at(-1)!;
    byColor.get(fixed ? OBSTACLE : color)!.push(id);
  });
  world.positions(positions);
  for (const [color, ids] of byColor) {
    context.fillStyle = color;
    for (const id of ids) {
      const [x, y, radius] = [positions[2 * id]!, positions[2 * id + 1]!, discs[id]!.radius];
      if (radius * scale < LEAST_ROUND_RADIUS) {
        context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
      } else {
        context.beginPath();
        context.arc(x, y, radius, 0, 2 * Math.PI);
        context.fill();
      }
    }
  }

  context.strokeStyle = OBSTACLE;
  context.lineWidth = 2;
  context.beginPath();
  for (const [x1, y1, x2, y2] of lines) {
    context.moveTo(x1, y1);
    context.lineTo(x2, y2);
  }
  context.stroke();
}
