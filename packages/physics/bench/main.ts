import { games, piles } from './games.js';
import { costOfACollision, garbage } from './scale.js';
import { size } from './size.js';
import { bullets, speedAndEnergy } from './speed.js';

const PARTS = {
  size,
  scale: costOfACollision,
  garbage,
  speed: speedAndEnergy,
  bullets,
  games,
  piles,
};

// Names on the command line choose some of the parts.
const chosen = process.argv.slice(2);
for (const [name, run] of Object.entries(PARTS)) {
  if (chosen.length === 0 || chosen.includes(name)) await run();
}
