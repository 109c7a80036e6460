import { colors, print } from '../output.js';

export const ENDLESS = 'This fight cannot end: nobody can do damage.';

const BAR_WIDTH = 40;
const MOST_BARS = 12;
/** Ends of a distribution that hold less than this share are merged into the outer bars. */
const TAIL = 0.001;

/** A chance in per cent. Only a certainty reads as 0% or 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 1e-12) return '<1e-10%';
  if (chance > 0 && chance < 1e-6) return `${(chance * 100).toExponential(1)}%`;
  if (chance > 0.9999 && chance < 1) return '>99.99%';
  return `${Number((chance * 100).toPrecision(4))}%`;
}

const sum = (chances: number[]) => chances.reduce((total, chance) => total + chance, 0);

/** Prints how the given chances, by index, share their total. */
export function printHistogram(title: string, chances: number[]): void {
  const total = sum(chances);
  if (total === 0) return;
  const shares = chances.map((chance) => chance / total);
  let [below, above] = [0, 0];
  const low = shares.findIndex((share) => (below += share) > TAIL);
  const high = shares.findLastIndex((share) => (above += share) > TAIL);
  const width = Math.ceil((high - low + 1) / MOST_BARS);

  const bars: { label: string; share: number }[] = [];
  for (let start = low; start <= high; start += width) {
    const from = start === low ? shares.findIndex((share) => share > 0) : start;
    const to = start + width > high ? shares.length - 1 : start + width - 1;
    const label = from === to ? String(from) : `${from}-${to}`;
    bars.push({ label, share: sum(shares.slice(from, to + 1)) });
  }
  const tallest = Math.max(...bars.map(({ share }) => share));
  const labelWidth = Math.max(...bars.map(({ label }) => label.length));
  print(`\n${colors.bold(title)}`);
  for (const { label, share } of bars) {
    const bar = '█'.repeat(Math.round((BAR_WIDTH * share) / tallest));
    const figure = (share > 0 && share < TAIL ? '<0.1%' : `${(share * 100).toFixed(1)}%`).padStart(
      6,
    );
    print(`  ${label.padStart(labelWidth)}  ${figure}${bar && `  ${colors.yellow(bar)}`}`);
  }
}
