import { describeLevel, formatGameCode, type Game } from '@x/link-path/game';
import { useLayoutEffect, useRef } from 'preact/hooks';
import hourglass from '~icons/fluent-emoji-flat/hourglass-done';
import pause from '~icons/fluent-emoji-flat/pause-button';
import trophy from '~icons/fluent-emoji-flat/trophy';
import { Icon } from '../shell/icon.js';
import { ShareButton } from '../shell/share-button.js';
import { formatNumber } from '../shell/translate.js';
import { continueGame, game, isRecord, startGame } from './session.js';
import { bestScoreIn } from './stores.js';
import { describeBest, describeMode, formatTime, t } from './texts.js';

const ICONS = { paused: pause, won: trophy, lost: hourglass };
const GENTLER_CLOCKS = {
  timed: ['relaxed', 'untimed'],
  relaxed: ['untimed'],
  untimed: [],
} as const;

function Result({ game }: { game: Game }) {
  const seconds = Math.floor(game.secondsLeft ?? 0);
  const points = formatNumber(seconds * describeLevel(game.level).pointsPerSecondLeft);
  return (
    <>
      <p class="link-result">
        {t('points', { count: game.score, shown: formatNumber(game.score) })}
      </p>
      <p>
        {game.status === 'won'
          ? t('clearedIn', { time: formatTime(game.secondsPlayed) })
          : t('said.pairsLeft', { count: game.pairsLeft })}{' '}
        {game.status === 'won' && seconds > 0 && `${t('bonus', { points, seconds })} `}
        {isRecord.value ? <strong>{t('newBest')}</strong> : bestScoreIn(game) && describeBest(game)}
      </p>
    </>
  );
}

/** What stands in place of the tiles in a pause, and at the end. */
export function Panel({ status }: { status: keyof typeof ICONS }) {
  const current = game.value!;
  const { level, shift, clock, seed } = current;
  const code = formatGameCode(current);
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // At the end the player is still pressing keys, and must not start a new game by chance.
    const first = status === 'paused' ? panel.current?.querySelector('button') : panel.current;
    first?.focus({ preventScroll: true });
  }, [status]);

  return (
    <section
      ref={panel}
      class="card link-panel"
      data-status={status}
      tabIndex={-1}
      aria-labelledby="link-status"
      aria-describedby="link-summary"
    >
      <h2 id="link-status">
        <Icon svg={ICONS[status]} /> {t(`status.${status}`)}
      </h2>
      <div id="link-summary">{status !== 'paused' && <Result game={current} />}</div>
      <div class="link-actions">
        {status === 'paused' ? (
          <button class="button primary" onClick={continueGame}>
            {t('continue')}
          </button>
        ) : (
          <button class="button primary" onClick={() => startGame({ level, shift, clock })}>
            {t('newGame')}
          </button>
        )}
        {status === 'lost' &&
          GENTLER_CLOCKS[clock].map((clock) => (
            <button
              key={clock}
              class="button"
              onClick={() => startGame({ level, shift, clock, seed })}
            >
              {t(`retry.${clock}`)}
            </button>
          ))}
        <button class="button" onClick={() => startGame(current, t('restart'))}>
          {t('restart')}
        </button>
        <ShareButton label={t('share')} query={() => ({ game: code })} />
      </div>
      <p class="muted link-small">
        {describeMode(current)}
        <br />
        <code>{code}</code>
      </p>
    </section>
  );
}
