/** Each quantity's powers of length, time and mass. */
const DIMENSIONS = Object.entries({
  'x y x1 y1 x2 y2 radius width height resize': [1, 0, 0],
  'vx vy rollX rollY maxSpeed': [1, -1, 0],
  'gravity deceleration sliding': [1, -2, 0],
  'time seconds': [0, 1, 0],
  spin: [0, -1, 0],
  mass: [0, 0, 1],
  'impulse push': [1, -1, 1],
}).flatMap(([names, powers]) => names.split(' ').map((name) => [name, powers]));
const POWERS = new Map(DIMENSIONS);

/** A story or its result in other units. `quantity` is the name under which the value stands. */
export function converted(value, units, quantity) {
  if (typeof value === 'number') {
    return (POWERS.get(quantity) ?? []).reduce((n, power, at) => n * units[at] ** power, value);
  }
  if (typeof value !== 'object' || value === null) return value;
  if (quantity === 'call') return value.map((n, at) => converted(n, units, at > 1 && value[0]));
  if (Array.isArray(value)) return value.map((item) => converted(item, units));
  const fields = Object.entries(value).map(([key, inner]) => [
    key,
    converted(inner, units, quantity === 'gravity' ? quantity : key),
  ]);
  return Object.fromEntries(fields);
}

/** A disc weighs its area unless it is told otherwise, which would tie mass to length. */
export function weighed({ bodies, edits = [], ...story }) {
  const heavy = (body) => ('radius' in body ? { mass: 3 * body.radius ** 2, ...body } : body);
  const adding = ({ call: [name, body] }) => name === 'add' && { call: [name, heavy(body)] };
  const calls = edits.map((edit) => ({ ...edit, ...adding(edit) }));
  return { ...story, bodies: bodies.map(heavy), edits: calls };
}
