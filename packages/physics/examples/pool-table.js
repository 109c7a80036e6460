// A pool table in centimetres: rack the balls, aim, break, and play until all lie still.
import { createWorld } from '@x/physics';

const [width, height, radius] = [224, 112, 2.86];
const table = createWorld({
  width,
  height,
  deceleration: 15,
  restitution: 0.95,
  wallRestitution: { left: 0.8, right: 0.8, top: 0.8, bottom: 0.8 },
});

// A sensor reports a touch and lets the ball through.
const pockets = [0, width / 2, width].flatMap((x) =>
  [0, height].map((y) => table.add({ x, y, radius: 5, fixed: true, sensor: true })),
);
const balls = [];
for (let row = 0; row < 5; row++) {
  for (let place = 0; place <= row; place++) {
    const x = 168 + row * Math.sqrt(3) * radius;
    balls.push(table.add({ x, y: height / 2 + (2 * place - row) * radius, radius }));
  }
}
const cue = table.add({ x: 56, y: 50, radius });

const shot = { vx: 800, vy: 40 };
const aim = table.sweep({ ...table.disc(cue), ...shot, ignore: cue, sensors: true });
console.log('aimed at the first ball:', aim.target === balls[0]);
// → aimed at the first ball: true

table.set(cue, shot);
while (!table.atRest) {
  table.advance(1 / 60, ({ a, b }) => {
    if (pockets.includes(b)) table.remove(a);
  });
  // Draw here, from table.positions() or table.disc(id).
}
console.log('potted:', balls.filter((id) => !table.has(id)).length);
// → potted: 3
