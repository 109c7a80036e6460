import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';

const REASONS: Record<string, string | undefined> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'you may not read it',
};

/** What a message calls a file, or `-`. */
export const fileLabel = (file: string): string => (file === '-' ? 'standard input' : file);

/**
 * Reads a user's file, or standard input for `-`: UTF-8, unless a byte order mark says UTF-16.
 * @param what ends the sentence "It is too large for…"
 */
export async function readTextFile(
  file: string,
  { maxBytes, what }: { maxBytes: number; what: string },
): Promise<string> {
  async function* upToLimit(chunks: AsyncIterable<Buffer>) {
    let size = 0;
    for await (const chunk of chunks) {
      size += chunk.length;
      if (size > maxBytes)
        throw new Error(`it is over ${maxBytes / 1000} kB, too large for ${what}`);
      yield chunk;
    }
  }
  const { default: iconv } = await import('iconv-lite');
  try {
    const bytes = await buffer(upToLimit(file === '-' ? process.stdin : createReadStream(file)));
    return iconv.decode(bytes, /^(fffe|feff)/.test(bytes.toString('hex', 0, 2)) ? 'utf16' : 'utf8');
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    throw new Error(`${fileLabel(file)}: ${REASONS[code] ?? message}`, { cause });
  }
}
