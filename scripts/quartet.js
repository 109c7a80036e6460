// `npm run quartet`: installs and builds what is out of date, then runs the CLI.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

/** Stdout belongs to the CLI, so a step shows its output only if it fails. @param {string} command */
function quietly(command) {
  const { status, stdout, stderr } = spawnSync(command, { shell: true, encoding: 'utf8' });
  if (status === 0) return;
  process.stderr.write(stdout + stderr);
  process.exit(2);
}

if (!existsSync('apps/cli/dist')) console.error('Building the CLI for its first run…');
if (!existsSync('node_modules')) quietly('npm run -s setup');
quietly('npm run -s pnpm -- exec turbo run build --filter=@x/cli --output-logs=errors-only');

// Paths in the arguments are relative to where npm was called.
process.chdir(process.env.INIT_CWD ?? '.');
await import(new URL('../apps/cli/dist/quartet.js', import.meta.url).href);
