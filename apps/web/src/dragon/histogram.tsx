import { decimal, percent } from './format.js';
import { t } from './texts.js';

const MOST_BARS = 36;
const MOST_LABELS = 9;
const MOST_LONG_LABELS = 5;
/** Values this much rarer than the commonest would be bars too low to see. */
const INVISIBLE = 0.002;

interface Props {
  title: string;
  /** By value. They are drawn as shares of their own total. */
  chances: number[];
  side?: 'hero' | 'dragon';
}

const sum = (chances: number[]) => chances.reduce((total, chance) => total + chance, 0);

/** A distribution as bars, with its mean. */
export function Histogram({ title, chances, side }: Props) {
  const total = sum(chances);
  if (total === 0) return null;
  const mean = sum(chances.map((chance, value) => chance * value)) / total;
  const faintest = INVISIBLE * chances.reduce((most, chance) => Math.max(most, chance));
  const low = chances.findIndex((chance) => chance > faintest);
  const span = chances.findLastIndex((chance) => chance > faintest) - low + 1;
  const width = Math.ceil(span / MOST_BARS);
  const bars = Array.from({ length: Math.ceil(span / width) }, (_, index) => {
    const from = low + index * width;
    const label = width === 1 ? String(from) : `${from}–${from + width - 1}`;
    return { from, label, share: sum(chances.slice(from, from + width)) / total };
  });
  const tallest = bars.reduce((best, bar) => (bar.share > best.share ? bar : best));
  const labelEvery = Math.ceil(bars.length / (low + span > 99 ? MOST_LONG_LABELS : MOST_LABELS));
  return (
    <figure class={`histogram ${side ?? ''}`}>
      <figcaption>
        {title} <span class="muted">{t('mean', { value: decimal(mean) })}</span>
      </figcaption>
      <div
        class="bars"
        role="img"
        aria-label={t('commonest', { value: tallest.label, chance: percent(tallest.share) })}
        data-top={percent(tallest.share)}
      >
        {bars.map(({ from, label, share }, index) => (
          <div
            key={index}
            title={`${label}: ${percent(share)}`}
            data-label={index % labelEvery === 0 ? from : undefined}
            style={{ '--height': `${(100 * share) / tallest.share}%` }}
          />
        ))}
      </div>
    </figure>
  );
}
