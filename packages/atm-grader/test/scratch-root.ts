import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Makes the folder that holds all the files of one run of the tests, and removes it afterwards. */
export default function setUp({ provide }) {
  const root = mkdtempSync(join(tmpdir(), 'quartet-test-'));
  provide('scratchRoot', root);
  return () => rmSync(root, { recursive: true, force: true });
}
