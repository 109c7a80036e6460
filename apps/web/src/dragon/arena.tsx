import type { Creature } from '@x/dragon';
import coin from '~icons/fluent-emoji-flat/coin';
import { Icon } from '../shell/icon.js';
import { Board } from './board.js';
import { ChanceBar } from './chance-bar.js';
import { FightLog } from './fight-log.js';
import { liveForecast } from './forecast.js';
import {
  fight,
  finisher,
  nextTurn,
  pause,
  play,
  playing,
  playScenario,
  rollAgain,
  skipToEnd,
} from './playback.js';
import { Portrait } from './portrait.js';
import { t } from './texts.js';

function Health({ of: shown }: { of: Creature }) {
  const { name, kind, hp, maxHp, status, gold } = shown;
  return (
    <li class={`health ${kind === 'dragon' ? 'dragon' : 'hero'}`}>
      <Portrait of={shown} />
      <b class="name">{name}</b>
      <span class="points">{`${hp} / ${maxHp}`}</span>
      <div
        class="track"
        role="meter"
        aria-label={`${name}: ${t('hp')}`}
        aria-valuemin={0}
        aria-valuemax={maxHp}
        aria-valuenow={hp}
      >
        <div style={{ width: `${(100 * hp) / maxHp}%` }} />
      </div>
      <small>{t(status)}</small>
      <small class="points">
        <Icon svg={coin} /> {t('gold', { count: gold })}
      </small>
    </li>
  );
}

function Controls() {
  const over = fight.value.outcome !== null;
  return (
    <div class="controls">
      <button class="button primary" onClick={playScenario}>
        {t('scenario')}
      </button>
      <button class="button" onClick={playing.value ? pause : play}>
        {t(playing.value ? 'pause' : over ? 'replay' : 'play')}
      </button>
      <button class="button" disabled={over} onClick={nextTurn}>
        {t('nextTurn')}
      </button>
      <button class="button" disabled={over} onClick={skipToEnd}>
        {t(finisher.busy.value ? 'working' : 'skip')}
      </button>
      <button class="button" onClick={rollAgain}>
        {t('newFight')}
      </button>
    </div>
  );
}

/** One fight: the board, the hit points, the live chance and the story so far. */
export function Arena() {
  const { dragons, heroes } = fight.value;
  return (
    <section class="card arena" aria-label={t('fight')}>
      <Board />
      <Controls />
      <div class="standings">
        <ul>
          {[...heroes, ...dragons].map((shown, index) => (
            <Health key={index} of={shown} />
          ))}
        </ul>
        <div
          class="live"
          role="group"
          aria-labelledby="live-chance"
          aria-busy={liveForecast.busy.value}
        >
          <h2 id="live-chance">{t('liveChance')}</h2>
          <ChanceBar odds={liveForecast.odds.value} />
        </div>
        <FightLog />
      </div>
    </section>
  );
}
