import type { Distribution } from '../odds/distribution.js';

/**
 * Draws from a distribution with one random word and no search, by Walker's alias method: the word's
 * high bits pick a column, and its low bits pick the column's own number or its alias.
 */
export class AliasTable {
  private readonly shift: number;
  /** For each column: how many values of the low bits give its own number, and then its alias. */
  private readonly columns: Int32Array;

  constructor({ chances, high }: Distribution) {
    // Two bits at least, so that the height of a column is a small integer.
    this.shift = Math.min(Math.clz32(high), 30);
    const count = 2 ** (32 - this.shift);
    const heights = Array.from({ length: count }, (_, value) => (chances[value] ?? 0) * count);
    const short = [...heights.keys()].filter((value) => heights[value]! < 1);
    const tall = [...heights.keys()].filter((value) => heights[value]! >= 1);
    this.columns = new Int32Array(2 * count).map((_, index) => index >> 1);
    while (short.length > 0 && tall.length > 0) {
      const value = short.pop()!;
      const alias = tall.at(-1)!;
      this.columns[2 * value] = Math.round(heights[value]! * 2 ** this.shift);
      this.columns[2 * value + 1] = alias;
      heights[alias]! -= 1 - heights[value]!;
      if (heights[alias]! < 1) short.push(tall.pop()!);
    }
  }

  draw(word: number): number {
    const { shift, columns } = this;
    const value = word >>> shift;
    const alias = columns[2 * value + 1]!;
    // All ones for the column's own number. A branch here would be mispredicted half of the time.
    const isOwn = ((word & ((1 << shift) - 1)) - columns[2 * value]!) >> 31;
    return alias + ((value - alias) & isOwn);
  }
}
