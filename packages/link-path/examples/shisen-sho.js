// The classic 144 tiles: four each of 34 kinds, four seasons and four flowers. Any season matches
// any other, and so do the flowers. Run it with `node shisen-sho.js`.
import { deal, formatBoard, removePair } from '@x/link-path';

const groups = ['1234', '5678'];
const { board, solution } = deal({ rows: 8, cols: 18, kinds: 34 + 8, groups, seed: 1 });
console.log(formatBoard(board));

const cleared = solution.reduce((left, move) => removePair(left, move), board);
console.log(`${solution.length} moves leave ${cleared.cells[0].join('')}`);
// → 72 moves leave ..................
