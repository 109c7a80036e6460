import type { Odds } from '@x/dragon';
import { design } from './design.js';
import { percent } from './format.js';
import { t } from './texts.js';

/** The hero's name, or "the party". */
export function heroesName(): string {
  const { heroes } = design.value;
  return heroes.length > 1 ? t('party') : heroes[0]!.name!;
}

/** The two sides' chances, as figures over one split bar. */
export function ChanceBar({ odds }: { odds: Odds | undefined }) {
  const figure = (chance?: number) => <b>{chance === undefined ? '–' : percent(chance)}</b>;
  return (
    <div class="chance-bar">
      <p class="hero">
        <span>{heroesName()}</span> {figure(odds?.heroWins)}
      </p>
      <p class="dragon">
        <span>{design.value.dragon.name}</span> {figure(odds?.dragonWins)}
      </p>
      <div class="track">
        <div class="hero" style={{ width: `${100 * (odds?.heroWins ?? 0)}%` }} />
        <div class="dragon" style={{ width: `${100 * (odds?.dragonWins ?? 0)}%` }} />
      </div>
    </div>
  );
}
