import type { FightEvent } from '@x/dragon';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { sideName } from './format.js';
import { creature, log } from './playback.js';
import { t } from './texts.js';

function describe(event: FightEvent): string {
  if (event.type === 'turn-started') return t('turn', { round: event.round });
  if (event.type === 'ended') {
    const { outcome, rounds: count } = event;
    const isWon = outcome === 'hero' || outcome === 'dragon';
    return isWon ? t('won', { name: sideName(outcome), count }) : t('stalemate');
  }
  const { name } = creature(event.who);
  switch (event.type) {
    case 'moved':
      return t('moved', { name, ...event.position });
    case 'struck': {
      const blow = { by: creature(event.by).name, name, count: event.damage, hp: event.hp };
      return (event.critical ? t('crit') : '') + t(event.missed ? 'missed' : 'struck', blow);
    }
    case 'hurt':
    case 'healed':
      return `${name}: ${event.hp}`;
    case 'died':
      return t('died', { name, count: event.gold, ...event.position });
    case 'looted':
      return t('looted', { name, count: event.gold });
  }
}

/** What has happened, with the newest line in view. */
export function FightLog() {
  const box = useRef<HTMLDivElement>(null);
  const entries = log.value;
  useLayoutEffect(() => box.current?.scrollTo({ top: box.current.scrollHeight }), [entries]);
  return (
    <div class="log" role="log" aria-label={t('log')} tabIndex={0} ref={box}>
      {entries.length === 0 && <p class="muted">{t('emptyLog')}</p>}
      {entries.map(({ id, event }) => (
        <p key={id} class={event.type}>
          {describe(event)}
        </p>
      ))}
    </div>
  );
}
