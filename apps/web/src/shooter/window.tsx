import { computed } from '@preact/signals';
import { formatReplay, parseReplay } from '@x/physics/shooter';
import { ShareButton } from '../shell/share-button.js';
import { formatNumber } from '../shell/translate.js';
import { address } from './address.js';
import { GameMenu } from './menu.js';
import { focusField, Playfield } from './playfield.js';
import { game, isRecord, start, threadCount } from './session.js';
import { t } from './texts.js';

// The game changes at every frame. These change seldom, and only they redraw the page.
const phase = computed(() => game.value.phase);
const score = computed(() => game.value.score);
const secondsLeft = computed(() => game.value.secondsLeft);
const help = computed(() => game.value.help);
const replaying = computed(() => game.value.script !== null);

const HURRY_SECONDS = 10;

function Begin({ label, code, primary }: { label: string; code?: string; primary?: boolean }) {
  function begin() {
    focusField();
    start(code === undefined ? undefined : parseReplay(code));
  }
  return (
    <button class={primary ? 'button primary' : 'button'} onClick={begin}>
      {label}
    </button>
  );
}

function Invitation() {
  const { replay } = address;
  function watch() {
    focusField();
    start(replay);
  }
  if (!replay) return <Begin primary label={t('start')} />;
  return (
    <>
      <h2>{t('replay.shared')}</h2>
      <div class="row">
        <button class="button primary" onClick={watch}>
          {t('replay.watch')}
        </button>
        <Begin label={t('replay.own')} />
      </div>
    </>
  );
}

function Result() {
  const { hits, shots, phase, score } = game.value;
  const code = formatReplay(game.value);
  return (
    <>
      <div role="status">
        <h2>{t(phase === 'cleared' ? 'cleared' : 'timeUp')}</h2>
        <p class="final">{t('points', { count: score, score: formatNumber(score) })}</p>
        {isRecord.value && <p class="record">{t('record')}</p>}
        <p class="muted">{t('accuracy', { hits, count: shots.length })}</p>
      </div>
      <div class="row">
        <Begin primary label={t(replaying.value ? 'replay.own' : 'again')} />
        <Begin label={t('replay.watch')} code={code} />
        <ShareButton label={t('replay.copy')} query={() => ({ replay: code })} />
      </div>
    </>
  );
}

/** The window of the specification: menu, counters, field, cannon and help line. */
export function GameWindow() {
  const playing = phase.value === 'playing';
  const count = threadCount.value;
  return (
    <section class="shooter-window" aria-label={t('window')}>
      <div class="menu-bar">
        <GameMenu />
        {replaying.value && <strong>{t('replay')}</strong>}
        <span data-testid="threads">
          {count === undefined ? t('threads.off') : t('threads', { count })}
        </span>
      </div>
      <div class="counters">
        <p>
          {t('score')} <b data-testid="score">{score}</b>
        </p>
        <p class={playing && secondsLeft.value <= HURRY_SECONDS ? 'hurry' : undefined}>
          {t('seconds')} <b role="timer">{secondsLeft}</b>
        </p>
      </div>
      <div class="stage">
        <Playfield />
        {!playing && (
          <div class={phase.value === 'ready' && !address.replay ? 'overlay' : 'overlay card'}>
            {phase.value === 'ready' ? <Invitation /> : <Result />}
          </div>
        )}
      </div>
      <p class="help" aria-live="polite" data-testid="help">
        {help.value === 'none' || (playing && replaying.value) ? '' : t(`help.${help.value}`)}
      </p>
    </section>
  );
}
