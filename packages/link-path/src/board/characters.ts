import { LIMITS } from './limits.js';

let segmenter: Intl.Segmenter | undefined;

/** Splits text into characters as a reader counts them, so that any emoji is one. */
export function charactersOf(text: string): string[] {
  if (!/[^ -~]/.test(text)) return text.split('');
  segmenter ??= new Intl.Segmenter();
  const characters = [];
  for (const { segment } of segmenter.segment(text)) {
    // Segmenting is slow, and a row or a group this long is refused whatever follows.
    if (characters.push(segment) > LIMITS.side) break;
  }
  return characters;
}

/** Whether a character is visible, and stays a character of its own wherever it slides. */
export const canBeCell = (character: string): boolean =>
  !/^[\p{Cc}\p{Cf}\p{Cs}\uFFFD]/u.test(character) &&
  charactersOf(`.${character}${character}.`).length === 4;

/** What parts the cells of a spreadsheet, and so is no kind of tile. */
export const SEPARATOR = /[,;]/;

export const isTile = (symbol: string): boolean => symbol !== '.' && symbol !== '#';
