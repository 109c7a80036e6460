import type { Odds } from '@x/dragon';
import { percent, sideName } from './format.js';

/** The two sides' chances, as figures over one split bar. */
export function ChanceBar({ odds }: { odds: Odds | undefined }) {
  const figure = (chance?: number) => <b>{chance === undefined ? '–' : percent(chance)}</b>;
  return (
    <div class="chance-bar">
      <p class="hero">
        <span>{sideName('hero')}</span> {figure(odds?.heroWins)}
      </p>
      <p class="dragon">
        <span>{sideName('dragon')}</span> {figure(odds?.dragonWins)}
      </p>
      <div class="track">
        <div class="hero" style={{ width: `${100 * (odds?.heroWins ?? 0)}%` }} />
        <div class="dragon" style={{ width: `${100 * (odds?.dragonWins ?? 0)}%` }} />
      </div>
    </div>
  );
}
