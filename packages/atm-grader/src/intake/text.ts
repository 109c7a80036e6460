import { isAscii } from 'node:buffer';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

const UNICODE = ['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be'];

/**
 * Turns a user's file into text: Unicode, or else one of `codePages`. A few names are too little
 * to tell code pages apart by, so list only those that this kind of file really comes in.
 * @param codePages by default the one in which Notepad and Excel save on a Polish Windows
 */
export function decodeText(bytes: Uint8Array, codePages = ['windows-1250']): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: [...UNICODE, ...codePages],
    noMatchEncoding: codePages[0],
    maxBytes: bytes.length + 1,
  });
  // Binary data has no encoding, and its reader will refuse it.
  return iconv.decode(bytes, encoding ?? 'utf-8');
}

/** A source file, which an editor on Linux may also have saved as ISO-8859-2. */
export const decodeSource = (bytes: Uint8Array): string =>
  decodeText(bytes, ['windows-1250', 'iso-8859-2']);

/** A file's name. Polish Windows zips names in CP852, and macOS splits letters from their accents. */
export function decodeName(bytes: Buffer): string {
  // A guess takes 0.2 ms, and a zip with node_modules in it has 30,000 plain names.
  return isAscii(bytes) ? bytes.toString() : decodeText(bytes, ['cp852']).normalize();
}
