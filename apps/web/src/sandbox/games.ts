import { HEIGHT, type Scene, WIDTH, worldOf } from './world.js';

const range = (length: number) => [...Array(length).keys()];

export function pool(): Scene {
  const radius = 13;
  const spot = { x: 200, y: HEIGHT / 2, vx: 0, vy: 0, radius };
  const pockets = [0, WIDTH / 2, WIDTH].flatMap((x) =>
    [0, HEIGHT].map((y) => ({
      x,
      y,
      radius: x === WIDTH / 2 ? 20 : 32,
      fixed: true,
      sensor: true,
    })),
  );
  const rack = range(5).flatMap((row) =>
    range(row + 1).map((place) => ({
      x: 560 + row * Math.sqrt(3) * radius,
      y: HEIGHT / 2 + (2 * place - row) * radius,
      radius,
    })),
  );
  const world = worldOf([...pockets, ...rack], { deceleration: 120, restitution: 0.92 });
  let cue = world.add(spot);
  function aim(x: number, y: number) {
    if (!world.atRest) return undefined;
    const ball = world.disc(cue);
    return { ...ball, vx: 3 * (x - ball.x), vy: 3 * (y - ball.y), ignore: cue, sensors: true };
  }
  return {
    world,
    aim,
    press: (x, y) => world.set(cue, aim(x, y) ?? {}),
    colorOf: (id) => (id === cue ? '#fff' : id < pockets.length ? '#34406b' : '#ff7a50'),
    listener({ a, b }) {
      if (typeof b !== 'number' || b >= pockets.length) return;
      world.remove(a);
      if (a !== cue) return;
      const isOn = (x: number, id: number) =>
        Math.hypot(world.disc(id).x - x, world.disc(id).y - spot.y) < 2 * radius;
      let { x } = spot;
      while (world.ids().some((id) => isOn(x, id))) x += 1;
      cue = world.add({ ...spot, x });
    },
  };
}

export function pachinko(): Scene {
  const pegs = range(8).flatMap((row) =>
    range(19).map((n) => ({
      x: 30 + 40 * n + 20 * (row % 2),
      y: 90 + 34 * row,
      radius: 5,
      fixed: true,
    })),
  );
  const world = worldOf(pegs, { gravity: { y: 400 }, restitution: 0.5 });
  const obstacles = range(15).map((n) =>
    world.addBox({ x: 50 * n + 50, y: 440, width: 4, height: 120 }),
  );
  function press(x: number): void {
    // The oldest balls make room, and those that lay on them fall.
    for (const id of world.ids().slice(pegs.length, -300)) world.remove(id);
    const left = Math.max(8, Math.min(x - 28, WIDTH - 66));
    for (const n of range(20)) {
      world.add({
        x: left + 14 * (n % 5) + Math.random(),
        y: 8 + 14 * Math.floor(n / 5),
        radius: 6,
      });
    }
  }
  press(WIDTH / 2);
  return { world, obstacles, press };
}
