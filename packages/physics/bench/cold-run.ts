// Prints the milliseconds of one engine's first run through the pegs, compiling included.
import { load } from './engines/engine.js';
import { loadEngine } from './engines/index.js';
import { play, timed } from './measure.js';
import { pachinko, PEG_SECONDS } from './scenes.js';

const [key, ...setting] = process.argv.slice(2);
const [steps = 1, iterations = 1] = setting.map(Number);
const scene = pachinko();
const run = load(await loadEngine(key!), scene, [steps, iterations]);
const everyFrame = Array<number>(60 * PEG_SECONDS).fill(steps);
console.log(timed(() => play(run, scene, PEG_SECONDS, everyFrame)));
