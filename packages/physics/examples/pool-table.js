// A pool table in centimetres, with jaws, spin and a computer player.
import { createWorld } from '@x/physics';

const [width, height, radius] = [224, 112, 2.86];
const cloth = { sliding: 200, deceleration: 10, restitution: 0.95, friction: 0.06 };
const table = createWorld({ width, height, open: ['left', 'right', 'top', 'bottom'], ...cloth });

// A cushion has a jaw at each end, which slants back into the pocket.
const [mouth, jaw] = [8, 4];
/** @param {number} x1 @param {number} y1 @param {number} x2 @param {number} y2 */
function addCushion(x1, y1, x2, y2) {
  const [dx, dy] = [jaw * Math.sign(x2 - x1), jaw * Math.sign(y2 - y1)];
  const rubber = { restitution: 0.8, friction: 0.2 };
  table.addSegment({ x1, y1, x2, y2, ...rubber });
  table.addSegment({ x1, y1, x2: x1 - dx / 2 + dy, y2: y1 - dy / 2 - dx, ...rubber });
  table.addSegment({ x1: x2, y1: y2, x2: x2 + dx / 2 + dy, y2: y2 + dy / 2 - dx, ...rubber });
}
for (const left of [0, width / 2]) {
  addCushion(left + mouth, 0, left + width / 2 - mouth, 0);
  addCushion(left + width / 2 - mouth, height, left + mouth, height);
}
addCushion(width, mouth, width, height - mouth);
addCushion(0, height - mouth, 0, mouth);

// A sensor reports a touch and lets the ball through. These lie behind the cushions.
const back = 2 * radius;
for (const y of [-back, height + back]) {
  table.addBox({ x: width / 2, y, width: 2 * width, height: 1, sensor: true });
}
for (const x of [-back, width + back]) {
  table.addBox({ x, y: height / 2, width: 1, height: 2 * height, sensor: true });
}

const ball = { radius, friction: 0.2 };
const cue = table.add({ x: 56, y: 50, ...ball });
for (let row = 0; row < 5; row++) {
  for (let place = 0; place <= row; place++) {
    const [x, y] = [168 + row * Math.sqrt(3) * radius, height / 2 + (2 * place - row) * radius];
    table.add({ x, y, radius });
  }
}

/**
 * Plays a shot to its end, and returns how many balls it pots, or -1 if the cue ball goes down.
 *
 * @param {import('@x/physics').World} world @param {import('@x/physics').BodyChanges} shot
 */
function play(world, shot) {
  const before = world.ids().length;
  world.set(cue, shot);
  while (!world.atRest) {
    world.advance(1 / 60, ({ a, b }) => {
      if (typeof b === 'number' && world.body(b).sensor) world.remove(a);
    });
    // Draw here, from world.bodies() and world.body(id).
  }
  return world.has(cue) ? before - world.ids().length : -1;
}

// The computer tries 60 breaks on clones: with draw, stun or follow, and with some side spin.
const shots = Array.from({ length: 60 }, (_, n) => {
  const [vx, vy, follow] = [800, 24 + Math.floor(n / 3) * 2, (n % 3) - 1];
  return { vx, vy, rollX: follow * vx, rollY: follow * vy, spin: 40 };
});
const tried = shots.map((shot) => ({ shot, potted: play(table.clone(), shot) }));
const best = tried.reduce((most, each) => (each.potted > most.potted ? each : most));

const aim = table.sweep({ ...table.disc(cue), ...best.shot, ignore: cue });
console.log('aimed at the first ball:', aim?.target === cue + 1);
// → aimed at the first ball: true
console.log(
  'pots as many as it foresaw:',
  best.potted > 0 && play(table, best.shot) === best.potted,
);
// → pots as many as it foresaw: true
