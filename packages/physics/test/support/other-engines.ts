import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { build } from 'tsup';
import { playStory, tell } from './play-story.js';
import { anyStory } from './stories.js';

/** An expression, with the library in it, that gives the text of so many stories in any engine. */
export async function scriptOf(count) {
  const stories = fc.sample(anyStory, { numRuns: count, seed: 1 });
  const outDir = mkdtempSync(join(tmpdir(), 'quartet-physics-'));
  try {
    const entry = { physics: fileURLToPath(new URL('../../src/index.ts', import.meta.url)) };
    const settings = { format: 'iife', globalName: 'physics', platform: 'browser' };
    await build({ entry, outDir, ...settings, config: false, silent: true });
    return `(() => {
      ${readFileSync(join(outDir, 'physics.global.js'), 'utf8')}
      return ${JSON.stringify(stories)}
        .map((story) => (${tell})((${playStory})(physics.createWorld, story, 7)))
        .join('\\n');
    })()`;
  } finally {
    rmSync(outDir, { recursive: true });
  }
}
