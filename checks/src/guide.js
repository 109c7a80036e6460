// Follows the teacher's guide with the built CLI, and checks each output that the page shows. It
// uses no shell, so it runs on every system. With `--wine` it uses Windows builds of Node and Java.
import { spawnSync } from 'node:child_process';
import {
  closeSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { commandsIn, firstMissing, readMarkdown } from './markdown.js';
import { windowsUnderWine } from './wine.js';
import { ROOT } from './workspace.js';

const { values } = parseArgs({ options: { wine: { type: 'boolean' } } });
const machine = values.wine
  ? windowsUnderWine()
  : {
      quartet: [process.execPath, join(ROOT, 'apps/cli/dist/quartet.js')],
      env: process.env,
      home: tmpdir(),
    };
const folder = mkdtempSync(join(machine.home, 'quartet-guide-'));

/** Runs a `quartet` command. Its output goes to a file: under Wine, Node cannot open a pipe. @param {string} command */
function run(command) {
  const [program, ...args] = [...command.matchAll(/"(.*?)"|\S+/g)].map(
    ([word, quoted]) => quoted ?? word,
  );
  if (program !== 'quartet')
    throw new Error(`the guide must need no program but quartet: ${command}`);
  const log = join(folder, '.output');
  const file = openSync(log, 'w');
  const [node = '', ...flags] = machine.quartet;
  const { status } = spawnSync(node, [...flags, ...args], {
    cwd: folder,
    env: { ...machine.env, NO_COLOR: '1' },
    stdio: ['ignore', file, file],
  });
  closeSync(file);
  return { status, output: readFileSync(log, 'utf8') };
}

/** Whether a command does as the page shows. @param {ReturnType<typeof commandsIn>[number]} exchange */
function follow({ command, shown, mayExitWith }) {
  const { status, output } = run(command);
  const missing = firstMissing(shown, output.replaceAll('\\', '/'));
  const isRight = missing === undefined && mayExitWith(status);
  console.log(`${isRight ? 'ok    ' : 'FAILED'} ${command.replace(/ +/g, ' ')}`);
  if (!isRight) console.log(`exit code ${status}; missing: ${missing ?? 'nothing'}\n${output}`);
  return isRight;
}

try {
  cpSync(join(ROOT, 'examples'), join(folder, 'examples'), { recursive: true });
  for (const { file, language, content } of readMarkdown(join(ROOT, 'docs/teachers-guide.md'))
    .blocks) {
    if (file) {
      mkdirSync(dirname(join(folder, file)), { recursive: true });
      writeFileSync(join(folder, file), content);
    } else if (language === 'console') {
      if (commandsIn(content).map(follow).includes(false)) process.exitCode = 1;
    }
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
