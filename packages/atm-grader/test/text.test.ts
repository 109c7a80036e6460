import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { decodeText } from '../src/text.js';

const anyOf = (letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 12 });
const inJson = (name) => `{ "hero": { "name": "${name}" } }\r\n`;

test('any Unicode text reads back, in UTF-8 with or without its mark and in UTF-16', () => {
  const anyForm = fc.constantFrom(
    ['utf8', false],
    ['utf8', true],
    ['utf16le', true],
    ['utf16be', true],
  );
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), anyForm, (name, [encoding, addBOM]) => {
      expect(decodeText(iconv.encode(inJson(name), encoding, { addBOM }))).toBe(inJson(name));
    }),
  );
});

test('any Polish name reads back from Windows-1250', () => {
  fc.assert(
    fc.property(anyOf('aksąćęłńóśźż'), fc.constantFrom(...'GŁŚŻ'), (rest, first) => {
      const text = inJson(`${first}a${rest}`);
      expect(decodeText(iconv.encode(text, 'windows-1250'))).toBe(text);
    }),
  );
});

test.each(['utf8', 'windows-1250'])('one letter after a long ASCII start decides for %s', (as) => {
  const text = `${'word '.repeat(150_000)}Gąska`;
  expect(decodeText(iconv.encode(text, as)).slice(-10)).toBe(text.slice(-10));
});

test('an empty file is empty text', () => {
  expect(decodeText(new Uint8Array())).toBe('');
});
