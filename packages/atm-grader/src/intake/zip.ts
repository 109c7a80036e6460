import { createReadStream, read } from 'node:fs';
import { open } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import zlib from 'node:zlib';
import type { Entry, ZipFile } from 'yauzl';
import { messageOf } from '../process/error.js';
import { MB } from '../process/limits.js';
import { toDiskName } from './disk-names.js';
import type { Path } from './folder.js';
import { decodeName } from './text.js';

/** An entry of a zip, not yet read. It can be read only until the next is taken. */
export interface ZipEntry {
  /** The folders and the name, as any disk can hold them. None is empty or `..`, so they cannot lead out of a folder. */
  parts: string[];
  isFolder: boolean;
  /** As stated. An entry that unpacks to more fails to be read. */
  size: number;
  /** In milliseconds. */
  modified: number;
  read(): Promise<Buffer>;
}

/** Why a zip cannot be read. The message ends the sentence "It was left out: …". */
export class ZipError extends Error {
  constructor(
    readonly code: 'not-a-zip' | 'password' | 'damaged',
    message: string,
  ) {
    super(message);
  }
}

const END_RECORD = Buffer.from('PK\x05\x06', 'latin1');
const END_RECORD_BYTES = 22;
const TAIL_BYTES = MB;
const OPTIONS = { decodeStrings: false };

/** Everything in a zip, on disk or in memory. */
export async function* readZip(source: Path | { bytes: Buffer }): AsyncGenerator<ZipEntry> {
  const { default: yauzl } = await import('yauzl');
  if (typeof source === 'object' && 'bytes' in source) {
    const bytes = source.bytes.subarray(0, endOf(source.bytes));
    yield* entriesOf(yauzl.fromBufferPromise(bytes, OPTIONS));
    return;
  }

  const file = await open(source);
  try {
    const { size } = await file.stat();
    const start = Math.max(size - TAIL_BYTES, 0);
    const { buffer: tail } = await file.read(Buffer.alloc(size - start), 0, size - start, start);
    // Only a reader of one's own can tell the library that the zip ends before the file does.
    const reader = new (class extends yauzl.RandomAccessReader {
      override _readStreamForRange(start: number, end: number) {
        return createReadStream(source, { start, end: end - 1 });
      }
      override read(
        into: Buffer,
        at: number,
        length: number,
        from: number,
        done: (error: Error | null) => void,
      ) {
        read(file.fd, into, at, length, from, done);
      }
    })();
    yield* entriesOf(yauzl.fromRandomAccessReaderPromise(reader, start + endOf(tail), OPTIONS));
  } finally {
    await file.close();
  }
}

/** Where a zip ends. Mail and upload scripts leave bytes after that, which other archivers skip. */
function endOf(bytes: Buffer): number {
  const record = bytes.lastIndexOf(END_RECORD, -END_RECORD_BYTES);
  if (record < 0 || bytes.length < END_RECORD_BYTES) throw notAZip();
  const commentBytes = bytes.readUInt16LE(record + END_RECORD_BYTES - 2);
  return Math.min(record + END_RECORD_BYTES + commentBytes, bytes.length);
}

const notAZip = () => new ZipError('not-a-zip', 'it is not a zip, or it is cut short');

async function* entriesOf(opening: Promise<ZipFile>): AsyncGenerator<ZipEntry> {
  try {
    const zip = await opening;
    for await (const entry of zip.eachEntry()) {
      const name = decodeName(entry.fileNameRaw);
      yield {
        parts: toDiskName(name)
          .split(/[/\\]/)
          .filter((part) => !['', '.', '..'].includes(part)),
        isFolder: /[/\\]$/.test(name),
        size: entry.uncompressedSize,
        // A date with no zone must not depend on the grader's.
        modified: entry.getLastModDate({ timezone: 'UTC' }).getTime(),
        read: () => readEntry(zip, entry, name),
      };
    }
  } catch {
    throw notAZip();
  }
}

async function readEntry(zip: ZipFile, entry: Entry, name: string): Promise<Buffer> {
  if (entry.isEncrypted()) throw new ZipError('password', 'it has a password');
  const damaged = (why: string) => new ZipError('damaged', `the zip is damaged: ${name}: ${why}`);
  const bytes = await zip
    .openReadStreamPromise(entry)
    .then(buffer)
    .catch((error: unknown) => {
      throw damaged(messageOf(error));
    });
  if (zlib.crc32(bytes) !== entry.crc32) throw damaged('its checksum is wrong');
  return bytes;
}
