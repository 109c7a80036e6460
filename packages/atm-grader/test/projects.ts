import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { crc32, deflateRawSync } from 'node:zlib';

export type Files = Record<string, string | Buffer>;
/** A class, a piece of its text, and what to put there instead. */
export type Edit = [string, string | RegExp, string];

export const EXAMPLES = fileURLToPath(new URL('../../../examples/atm', import.meta.url));
const CORRECT = join(EXAMPLES, 'class/Student_A/src');

export const NOT_IMPLEMENTED =
  'import sun.reflect.generics.reflectiveObjects.NotImplementedException;';

/** An edit that adds imports to a class. */
export const imports = (name: string, lines: string): Edit => [
  name,
  /^import/m,
  `${lines}\nimport`,
];

/** An edit that adds members to a class. */
export const members = (name: string, lines: string): Edit => [name, /}\s*$/, `${lines}\n}\n`];

export const SECOND_EDITION: Edit[] = [
  members('ICreditCard', 'void Init(String pin, String pinConfirm); IAccount GetAccount();'),
  ['CreditCard', 'pin = "0000"', 'pin'],
  ['CreditCard', 'this.pin.equals(pin)', 'this.pin != null && this.pin.equals(pin)'],
  members(
    'CreditCard',
    `public void Init(String pin, String again) { if (this.pin == null && isConfirmed(pin, again)) this.pin = pin; }
     public IAccount GetAccount() { return account; }`,
  ),
];

/** A correct Java project under `root`, with the edits made. */
export function javaProject(root: string, edits: Edit[] = []): Record<string, string> {
  const paths = readdirSync(CORRECT, { recursive: true, encoding: 'utf8' });
  const files = paths
    .filter((path) => path.endsWith('.java'))
    .map((path): [string, string] => {
      let text = readFileSync(join(CORRECT, path), 'utf8');
      for (const [name, from, to] of edits) {
        if (!path.endsWith(`/${name}.java`)) continue;
        if (text === (text = text.replace(from, to)))
          throw new Error(`${name} has no ${String(from)}`);
      }
      return [`${root}/${path}`, text];
    });
  return Object.fromEntries(files);
}

/** What IntelliJ and macOS leave around a project. */
export const CLUTTER: Files = {
  '.idea/misc.xml': '<project/>',
  '__MACOSX/src/com/uj/atm/common/._Account.java': Buffer.from([0, 5, 22, 7]),
  'out/production/atm/com/uj/atm/common/Account.class': Buffer.from('cafebabe', 'hex'),
  'src/com/uj/atm/Main.java':
    'package com.uj.atm; public class Main { public static void main(String[] args) {} }',
  'test/com/uj/atm/AccountTest.java':
    'package com.uj.atm; import org.junit.Test; public class AccountTest { @Test public void works() {} }',
};

export function writeFiles(folder: string, files: Files): string {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export interface ZipOptions {
  encodeName?: (name: string) => Buffer;
  /** The size that every entry claims to unpack to. */
  statedSize?: number;
  flags?: number;
}

/** A zip, written by hand because no archiver will make the odd ones. */
export function zip(files: Files, { encodeName, statedSize, flags = 0 }: ZipOptions = {}): Buffer {
  const u16 = (value: number) => Buffer.from(Uint16Array.of(value).buffer);
  const u32 = (value: number) => Buffer.from(Uint32Array.of(value).buffer);
  const bodies: Buffer[] = [];
  const directory: Buffer[] = [];
  let offset = 0;
  for (const [path, content] of Object.entries(files)) {
    const name = encodeName?.(path) ?? Buffer.from(path);
    const packed = deflateRawSync(content, { level: 1 });
    const sizes = [crc32(content), packed.length, statedSize ?? Buffer.byteLength(content)].map(
      u32,
    );
    const header = [u16(20), u16(flags), u16(8), u32(0), ...sizes, u16(name.length), u16(0)];
    const body = Buffer.concat([u32(0x04034b50), ...header, name, packed]);
    directory.push(u32(0x02014b50), u16(20), ...header, Buffer.alloc(10), u32(offset), name);
    bodies.push(body);
    offset += body.length;
  }
  const listing = Buffer.concat(directory);
  const count = u16(bodies.length);
  const end = [u32(0x06054b50), u32(0), count, count, u32(listing.length), u32(offset), u16(0)];
  return Buffer.concat([...bodies, listing, ...end]);
}
