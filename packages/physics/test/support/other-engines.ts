import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import fc from 'fast-check';
import { playStory, tell } from './play-story.js';
import { anyStory } from './stories.js';

/** An expression, with the library in it, that gives the text of so many stories in any engine. */
export async function scriptOf(count) {
  const entryPoints = [fileURLToPath(new URL('../../src/index.ts', import.meta.url))];
  const { outputFiles } = await build({
    entryPoints,
    bundle: true,
    globalName: 'physics',
    write: false,
  });
  return `(() => {
    ${outputFiles[0].text}
    return ${JSON.stringify(fc.sample(anyStory, { numRuns: count, seed: 1 }))}
      .map((story) => (${tell})((${playStory})(physics.createWorld, story, 7)))
      .join('\\n');
  })()`;
}
