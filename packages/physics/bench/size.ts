import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { printTable } from './measure.js';

export function size(): void {
  const source = ['index.js', 'engine.js']
    .map((name) => readFileSync(new URL(`../dist/${name}`, import.meta.url), 'utf8'))
    .join('');
  const bytes = gzipSync(source, { level: 9 }).length.toLocaleString('en');
  printTable('Size', ['Entry', 'Bytes, gzipped'], [['`@x/physics`, as shipped', bytes]]);
}
