import { type Board, LIMITS, LinkError, parseBoard, type ParseOptions } from '@x/link-path';
import { printNote } from '../output.js';
import { fileLabel, readTextFile } from '../text-file.js';

const BYTES_PER_CHARACTER = 3;
const MAX_BYTES = LIMITS.textLength * BYTES_PER_CHARACTER;

/** Reads a file, or standard input for `-`. An error names the file and line. */
export async function readWith<T>(file: string, what: string, parse: (text: string) => T) {
  const text = await readTextFile(file, { maxBytes: MAX_BYTES, what });
  try {
    return parse(text);
  } catch (cause) {
    const separator = cause instanceof LinkError && cause.line ? ',' : ':';
    throw new Error(`${fileLabel(file)}${separator} ${(cause as Error).message}`, { cause });
  }
}

export function readBoard(file: string, options: ParseOptions): Promise<Board> {
  if (file === '-' && process.stdin.isTTY) printNote('Type a row a line, then press Ctrl-D.');
  return readWith(file, 'a board', (text) => parseBoard(text, options));
}

export const tilesOf = ({ cells }: Board): string[] =>
  cells.flat().filter((symbol) => symbol !== '.' && symbol !== '#');
