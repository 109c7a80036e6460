import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'tsup';
import { playStory, tell } from './play-story.js';

/** An expression, with the library in it, that gives the text of these stories in any engine. */
export async function scriptOf(stories) {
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
