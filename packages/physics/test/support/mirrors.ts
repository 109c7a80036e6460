const swaps = (text) =>
  new Map(text.split(' ').flatMap((pair) => [pair.split('/'), pair.split('/').reverse()]));
const ALONG_Y = 'y vy y1 y2 rollY normalY'.split(' ');

/** What a mirror renames, and what it negates. */
export const MIRRORS = {
  diagonal: {
    names: swaps(
      'x/y vx/vy x1/y1 x2/y2 rollX/rollY normalX/normalY width/height left/top right/bottom',
    ),
    negated: ['spin', 'angle'],
    push: (x, y) => [y, x],
  },
  level: { names: new Map(), negated: ['spin', 'angle', ...ALONG_Y], push: (x, y) => [x, -y] },
};

export function reflected(value, mirror, key) {
  if (typeof value === 'number') return (mirror.negated.includes(key) ? -value : value) + 0;
  if (typeof value === 'string') return mirror.names.get(value) ?? value;
  if (typeof value !== 'object' || value === null) return value;
  if (value[0] === 'push') return ['push', value[1], ...mirror.push(value[2], value[3])];
  if (Array.isArray(value)) return value.map((item) => reflected(item, mirror));
  return Object.fromEntries(
    Object.entries(value).map(([name, inner]) => [
      reflected(name, mirror),
      reflected(inner, mirror, name),
    ]),
  );
}
