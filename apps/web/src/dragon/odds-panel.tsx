import type { Side } from '@x/dragon';
import { formatNumber } from '../shell/translate.js';
import { ChanceBar } from './chance-bar.js';
import { design } from './design.js';
import { forecast } from './forecast.js';
import { excuse, percent, sideName } from './format.js';
import { Histogram } from './histogram.js';
import { MakeItFair } from './make-it-fair.js';
import { t } from './texts.js';

function headline(): string {
  if (forecast.problem.value) return excuse(forecast.problem.value);
  if (!forecast.odds.value) return t('working');
  const { heroWins, dragonWins, stalemate } = forecast.odds.value;
  if (stalemate === 1) return t('stalemate');
  if (stalemate > 0) return t('mayStall', { chance: percent(stalemate) });
  const name = sideName(heroWins <= dragonWins ? 'hero' : 'dragon');
  const chance = Math.min(heroWins, dragonWins);
  if (chance < 1e-9) return t('hopeless', { name });
  if (chance > 0.45) return t('even');
  if (chance > 0.1) return t('winsOf100', { name, count: Math.round(100 * chance) });
  return t('winsOnce', { name, fights: formatNumber(Math.round(1 / chance)) });
}

/** Who wins. It stays in view while the numbers are changed. */
export function Verdict() {
  return (
    <section class="card verdict" aria-label={t('verdict')} aria-busy={forecast.busy.value}>
      <p class="headline">{headline()}</p>
      <ChanceBar odds={forecast.odds.value} />
    </section>
  );
}

function Survival({ side, chances }: { side: Side; chances: number[] }) {
  const members = design.value[side === 'hero' ? 'heroes' : 'dragons'];
  if (members.length === 1) return null;
  return (
    <div class={`survival ${side}`}>
      <h3>{`${t('survival')}: ${sideName(side)}`}</h3>
      {members.map(({ name }, index) => (
        <div key={index}>
          <span class="name">{name}</span>
          <div class="track">
            <div style={{ width: `${100 * (chances[index] ?? 0)}%` }} />
          </div>
          <span class="points">{percent(chances[index] ?? 0)}</span>
        </div>
      ))}
    </div>
  );
}

/** The solver and the plots. */
export function OddsPanel() {
  const odds = forecast.odds.value;
  return (
    <section class="card stack odds" aria-labelledby="odds" aria-busy={forecast.busy.value}>
      <h2 id="odds">{t('odds')}</h2>
      <MakeItFair />
      {odds && (
        <div class="stack plots">
          <Survival side="hero" chances={odds.heroSurvives} />
          <Survival side="dragon" chances={odds.dragonSurvives} />
          <Histogram title={t('length')} chances={odds.rounds} />
          {(['hero', 'dragon'] as const).map((side) => (
            <Histogram
              key={side}
              title={t('hpLeft', { name: sideName(side) })}
              chances={odds.hpLeft[side]}
              side={side}
            />
          ))}
        </div>
      )}
    </section>
  );
}
