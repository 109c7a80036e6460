import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import fc from 'fast-check';
import { playStory, tell } from './play-story.js';
import { anyStory } from './stories.js';

/** A script that declares the library as `physics`. */
export async function libraryScript() {
  const entryPoints = [fileURLToPath(new URL('../../src/index.ts', import.meta.url))];
  const settings = { bundle: true, globalName: 'physics', write: false };
  return (await build({ entryPoints, ...settings })).outputFiles[0].text;
}

/** An expression, with the library in it, that gives the text of so many stories in any engine. */
export async function scriptOf(count) {
  return `(() => {
    ${await libraryScript()}
    return ${JSON.stringify(fc.sample(anyStory, { numRuns: count, seed: 1 }))}
      .map((story) => (${tell})((${playStory})(physics.createWorld, story, 7)))
      .join('\\n');
  })()`;
}
