import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';

const REASONS: Record<string, string | undefined> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'you may not read it',
};

/** What a message calls a file, or `-`. */
export const fileLabel = (file: string): string => (file === '-' ? 'standard input' : file);

interface Expected {
  maxBytes: number;
  /** Ends the sentence "It is too large for…" */
  what: string;
}

/** Reads a user's file, or standard input for `-`, in whichever encoding it was saved. */
export async function readTextFile(file: string, { maxBytes, what }: Expected): Promise<string> {
  async function* upToLimit(chunks: AsyncIterable<Buffer>) {
    let size = 0;
    for await (const chunk of chunks) {
      size += chunk.length;
      if (size > maxBytes)
        throw new Error(`it is over ${maxBytes / 1000} kB, too large for ${what}`);
      yield chunk;
    }
  }
  const { decodeText } = await import('@x/atm-grader/text');
  try {
    const bytes = await buffer(upToLimit(file === '-' ? process.stdin : createReadStream(file)));
    return decodeText(bytes);
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    throw new Error(`${fileLabel(file)}: ${REASONS[code] ?? message}`, { cause });
  }
}

/** Reads a user's JSON file. Broken JSON, or a key that is given twice, is refused with its place. */
export async function readJsonFile(file: string, expected: Expected): Promise<unknown> {
  const { parseJson } = await import('@x/atm/contract');
  return parseJson(await readTextFile(file, expected), fileLabel(file));
}
