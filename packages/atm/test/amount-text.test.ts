import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatAmount, LIMITS, parseAmount, toGrosze } from '../src/index.js';
import { anyGrosze, reasonOf } from './helpers.js';

test.each([
  [12.5, ['12,50', '12.5', '12,5zł', '\ufeff 12.50  PLN\r\n', 'PLN 12.50', 'zł12,5', '012,5 ZL']],
  [
    1200,
    ['1200', '1 200', '1 200,00 zł', '1\u00a0200', '1.200,00', '1,200.00', "1'200", '1.200,-'],
  ],
  [1_200_000, ['1,200,000', '1.200.000', '1 200 000 złotych']],
  [123_456, ['123 456', '123.456,00']],
  [0.5, [',5', '.50', '0,5']],
  [2, ['2,', '2,-', '2 złote', '2 zloty', '2 zł.']],
])('%d is read from %j', (amount, texts) => {
  expect(texts.map(parseAmount)).toEqual(texts.map(() => amount));
});

test.each([
  ['ambiguous-amount', ['1,200', '1.200', '999,999 zł', '12.500']],
  ['fraction-of-grosz', ['0,125', '0,200', '1234,567', '1,2345', '1 200,001']],
  ['invalid-amount', ['0', '0,00', '-5', '− 5', '-1,200']],
  ['limit-exceeded', ['10000000000000,01', '9'.repeat(LIMITS.maxAmountLength)]],
  ['unreadable-amount', ['', ' ', ',', 'zł', 'abc', '1e3', '0x10', 'Infinity', '12 50', '1 2000']],
  ['unreadable-amount', ['1,2,3', '1,200,00', '1 200.000,00', '5 €', '5-3', '1 zł 2', '0 200']],
  ['unreadable-amount', ['1'.padEnd(LIMITS.maxAmountLength + 1), '1234 567', '١٢']],
  ['unreadable-amount', ['1zł2', '1 pln 200', '1a 200', 'zł 5 zł x']],
  ['invalid-argument', [12, null]],
])('%s is the reason for %j', (reason, texts) => {
  expect(texts.map((text) => reasonOf(() => parseAmount(text)))).toEqual(texts.map(() => reason));
});

test('an ambiguous amount is told both readings', () => {
  expect(() => parseAmount('1,200 zł')).toThrow(
    '1,200 is ambiguous: the last three digits could be thousands or decimals. Write 1200 or 1,20.',
  );
});

test('an amount is read as each locale writes it', () => {
  const formats = ['pl', 'en', 'de', 'de-CH', 'fr'].map(
    (locale) => new Intl.NumberFormat(locale, { minimumFractionDigits: 2 }).format,
  );
  fc.assert(
    fc.property(anyGrosze, fc.constantFrom(formatAmount, String, ...formats), (grosze, format) => {
      expect(toGrosze(parseAmount(format(grosze / 100)))).toBe(grosze);
    }),
    { numRuns: 500 },
  );
});

test('amounts are written the Polish way', () => {
  expect([0, -0.001, -0.05, 384.34, -123456.5, 1234567].map(formatAmount)).toEqual([
    '0,00 zł',
    '0,00 zł',
    '-0,05 zł',
    '384,34 zł',
    '-123 456,50 zł',
    '1 234 567,00 zł',
  ]);
  expect(reasonOf(() => formatAmount(NaN))).toBe('invalid-argument');
});
