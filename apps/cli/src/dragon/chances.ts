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

/** A bar for each result if they are few, and otherwise for each range. Zero is death, so it stands alone. */
function barsOf(all: number[]): { label: string; share: number }[] {
  const bars = all.flatMap((share, at) => (share > 0 ? [{ label: String(at), share }] : []));
  if (bars.length <= MOST_BARS) return bars;
  bars.length = all[0]! > 0 ? 1 : 0;
  const shares = all.with(0, 0);
  const tail = TAIL * sum(shares);
  let [below, above] = [0, 0];
  const low = shares.findIndex((share) => (below += share) > tail);
  const high = shares.findLastIndex((share) => (above += share) > tail);
  const width = Math.ceil((high - low + 1) / MOST_BARS);
  for (let start = low; start <= high; start += width) {
    const from = start === low ? shares.findIndex((share) => share > 0) : start;
    const to = start + width > high ? shares.length - 1 : start + width - 1;
    const label = from === to ? String(from) : `${from}-${to}`;
    bars.push({ label, share: sum(shares.slice(from, to + 1)) });
  }
  return bars;
}

/** Prints how the given chances, by index, share their total. */
export function printHistogram(title: string, chances: number[]): void {
  const total = sum(chances);
  if (total === 0) return;
  const bars = barsOf(chances.map((chance) => chance / total));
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
