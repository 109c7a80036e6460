import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { type Board, type BoardOptions, LIMITS, LinkError, parseBoard } from '@x/link-path';
import { printNote } from '../output.js';

const BYTES_PER_CHARACTER = 3;
const MAX_BYTES = LIMITS.textLength * BYTES_PER_CHARACTER;

const REASONS: Record<string, string | undefined> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'you may not read it',
};

async function* upToLimit(chunks: AsyncIterable<Buffer>) {
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > MAX_BYTES)
      throw new Error(`it is over ${MAX_BYTES / 1000} kB, too large for a board`);
    yield chunk;
  }
}

/** Reads the board in a file, or on standard input for `-`. An error names the file and line. */
export async function readBoard(file: string, options: BoardOptions): Promise<Board> {
  const isStdin = file === '-';
  if (isStdin && process.stdin.isTTY) printNote('Type the board, a row a line, then press Ctrl-D.');
  const { legacyHookDecode } = await import('@exodus/bytes/encoding-lite.js');
  try {
    const bytes = await buffer(upToLimit(isStdin ? process.stdin : createReadStream(file)));
    // The Encoding Standard's "decode": UTF-8, unless a byte order mark says UTF-16.
    return parseBoard(legacyHookDecode(bytes), options);
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    const separator = cause instanceof LinkError && cause.line ? ',' : ':';
    throw new Error(
      `${isStdin ? 'standard input' : file}${separator} ${REASONS[code] ?? message}`,
      { cause },
    );
  }
}

export const tilesOf = ({ cells }: Board): string[] =>
  cells.flat().filter((symbol) => symbol !== '.' && symbol !== '#');
