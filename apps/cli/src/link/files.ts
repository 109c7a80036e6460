import {
  type Board,
  type BoardOptions,
  LIMITS,
  LinkError,
  parseBoard,
  unpairedKinds,
} from '@x/link-path';
import { printNote } from '../output.js';
import { fileLabel, readTextFile } from '../text-file.js';

const BYTES_PER_CHARACTER = 3;
export const MAX_BYTES = LIMITS.textLength * BYTES_PER_CHARACTER;

/** Does work on what a file holds. An error names the file, and the line of a board. */
export function inFile<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    const separator = cause instanceof LinkError && cause.line ? ',' : ':';
    throw new Error(`${fileLabel(file)}${separator} ${(cause as Error).message}`, { cause });
  }
}

/** The text of a board or a shape, from a file, or from standard input for `-`. */
export function readRows(file: string): Promise<string> {
  if (file === '-' && process.stdin.isTTY) printNote('Type a row a line, then press Ctrl-D.');
  return readTextFile(file, { maxBytes: MAX_BYTES, what: 'a board' });
}

export async function readBoard(file: string, options: BoardOptions): Promise<Board> {
  const text = await readRows(file);
  return inFile(file, () => parseBoard(text, options));
}

/** The likeliest mistake in a board that was typed in. */
export function oddTiles(board: Board): string | undefined {
  const kinds = unpairedKinds(board).map((kind) => `"${kind}"`);
  return kinds.length > 0 ? `there is an odd number of ${kinds.join(', ')}` : undefined;
}
