// Mutants are written into a copy of the repository, so a run that is cut off spoils no source.
import { cpSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { ROOT } from '../workspace.js';

const LEFT_OUT = ['.git', '.turbo', 'node_modules', 'tarballs'];

/** A built copy, which goes when this process ends. Its packages import each other's copies. */
export function copyRepository() {
  const copy = mkdtempSync(join(tmpdir(), 'quartet-mutants-'));
  process.on('exit', () => rmSync(copy, { recursive: true, force: true }));
  cpSync(ROOT, copy, {
    recursive: true,
    verbatimSymlinks: true,
    filter: (path) => !LEFT_OUT.includes(relative(ROOT, path)),
  });
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'));
  return copy;
}
