/** The textbook method, sharing nothing with the engine: move every disc to the next collision. */
export function textbookCollisions({ width, height }, start, count) {
  const discs = start.map((disc) => ({ mass: Math.PI * disc.radius ** 2, ...disc }));
  const collisions = [];
  for (let time = 0; collisions.length < count;) {
    const chances = discs.flatMap((p, a) => [
      {
        a,
        b: p.vx > 0 ? 'right' : 'left',
        wait: ((p.vx > 0 ? width - p.radius : p.radius) - p.x) / p.vx,
      },
      {
        a,
        b: p.vy > 0 ? 'bottom' : 'top',
        wait: ((p.vy > 0 ? height - p.radius : p.radius) - p.y) / p.vy,
      },
      ...discs.flatMap((q, b) => {
        const [x, y, vx, vy] = [q.x - p.x, q.y - p.y, q.vx - p.vx, q.vy - p.vy];
        const [dot, speed2] = [x * vx + y * vy, vx * vx + vy * vy];
        const root = Math.sqrt(dot * dot - speed2 * (x * x + y * y - (p.radius + q.radius) ** 2));
        return b > a && dot < 0 && root >= 0 ? [{ a, b, wait: (-dot - root) / speed2 }] : [];
      }),
    ]);
    const { a, b, wait } = chances.reduce((best, next) => (next.wait < best.wait ? next : best));
    for (const disc of discs)
      Object.assign(disc, { x: disc.x + disc.vx * wait, y: disc.y + disc.vy * wait });
    const [p, q] = [discs[a], discs[b]];
    const reach = q && p.radius + q.radius;
    const side = b === 'left' || b === 'right';
    const [nx, ny] = q ? [(q.x - p.x) / reach, (q.y - p.y) / reach] : [+side, +!side];
    const closing = (p.vx - (q?.vx ?? 0)) * nx + (p.vy - (q?.vy ?? 0)) * ny;
    const impulse = (2 * closing) / (1 / p.mass + (q ? 1 / q.mass : 0));
    Object.assign(p, { vx: p.vx - (impulse * nx) / p.mass, vy: p.vy - (impulse * ny) / p.mass });
    if (q)
      Object.assign(q, { vx: q.vx + (impulse * nx) / q.mass, vy: q.vy + (impulse * ny) / q.mass });
    collisions.push({ time: (time += wait), a, b, impulse: Math.abs(impulse) });
  }
  return collisions;
}

/** Where a body, as `world.body` gave it, is after a time. */
function after(body, { gravity = { x: 0, y: 0 }, deceleration = 0 }, time) {
  const { x, y, vx, vy } = body;
  if (body.kind !== 'disc' || body.fixed) return { x: x + vx * time, y: y + vy * time };
  const speed = Math.hypot(vx, vy);
  if (deceleration > 0 && speed > 0) {
    const moving = Math.min(time, speed / deceleration);
    const distance = speed * moving - (deceleration * moving ** 2) / 2;
    return { x: x + (vx / speed) * distance, y: y + (vy / speed) * distance };
  }
  return {
    x: x + vx * time + (gravity.x * time ** 2) / 2,
    y: y + vy * time + (gravity.y * time ** 2) / 2,
  };
}

/** The room between a disc and a body after a time, by plain geometry. */
export function gapAfter(disc, body, forces, time) {
  const [p, q] = [after(disc, forces, time), after(body, forces, time)];
  const [x, y] = [p.x - q.x, p.y - q.y];
  if (body.kind === 'disc') return Math.hypot(x, y) - body.radius - disc.radius;
  if (body.kind === 'box') {
    const outside = (offset, size) => Math.max(0, Math.abs(offset) - size / 2);
    return Math.hypot(outside(x, body.width), outside(y, body.height)) - disc.radius;
  }
  const [ex, ey] = [body.x2 - body.x1, body.y2 - body.y1];
  const along = Math.max(-0.5, Math.min(0.5, (x * ex + y * ey) / (ex * ex + ey * ey)));
  return Math.hypot(x - along * ex, y - along * ey) - disc.radius;
}

/** Each time at which a gap closes, found by small steps and then by halving. */
export function closings(gap, seconds, steps = 400) {
  const times = [];
  for (let step = 0; step < steps; step++) {
    let [open, closed] = [(seconds * step) / steps, (seconds * (step + 1)) / steps];
    if (gap(closed) > 0 || gap(open) <= 0) continue;
    for (let halving = 0; halving < 45; halving++) {
      const middle = (open + closed) / 2;
      if (gap(middle) > 0) open = middle;
      else closed = middle;
    }
    times.push(closed);
  }
  return times;
}
