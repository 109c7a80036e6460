import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

/** A source file as an editor saved it: UTF-8, UTF-16 with its mark, or Polish Windows' code page. */
export function decodeSource(bytes: Buffer): string {
  const isUtf16 = ['fffe', 'feff'].includes(bytes.toString('hex', 0, 2));
  return iconv.decode(bytes, isUtf16 ? 'utf16' : isUtf8(bytes) ? 'utf8' : 'windows-1250');
}

/** A file's name. Polish Windows zips names in CP852, and macOS splits letters from their accents. */
export function decodeName(bytes: Buffer): string {
  return iconv.decode(bytes, isUtf8(bytes) ? 'utf8' : 'cp852').normalize('NFC');
}
