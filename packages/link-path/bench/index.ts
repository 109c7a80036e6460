import { benchDifficulty } from './difficulty.js';
import { benchHints } from './hints.js';
import { benchMoves } from './moves.js';
import { benchReplays } from './replays.js';
import { benchThirdSearch } from './third-search.js';

declare const process: { argv: string[] };

const PARTS = {
  moves: benchMoves,
  hints: benchHints,
  replays: benchReplays,
  difficulty: benchDifficulty,
  // Last, because its second way to list moves would slow the compiled rating down.
  'third-search': benchThirdSearch,
};

const asked = process.argv.slice(2);
for (const [name, run] of Object.entries(PARTS)) {
  if (asked.length === 0 || asked.includes(name)) run();
}
