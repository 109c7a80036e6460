import { computed } from '@preact/signals';
import { formatReplay, type GameOptions, parseReplay } from '@x/physics/shooter';
import { ShareButton } from '../shell/share-button.js';
import { formatNumber } from '../shell/translate.js';
import { address } from './address.js';
import { byTouch } from './controls.js';
import { GameMenu } from './menu.js';
import { Playfield } from './playfield.js';
import { contest } from './saved.js';
import { game, isRecord, menuOpen, start, stopReplay, threadCount, watching } from './session.js';
import { t } from './texts.js';

// The game changes at every frame. These change seldom, and only they redraw the page.
const phase = computed(() => game.value.phase);
const score = computed(() => game.value.score);
const secondsLeft = computed(() => game.value.secondsLeft);
const help = computed(() => game.value.help);
const options = computed(() => t(`with.${contest(game.value)}`));

const HURRY_SECONDS = 10;

function Begin(props: { label: string; replay?: GameOptions; primary?: boolean }) {
  return (
    <button class={props.primary ? 'button primary' : 'button'} onClick={() => start(props.replay)}>
      {props.label}
    </button>
  );
}

function Invitation() {
  const { replay } = address;
  if (!replay) return <Begin primary label={t('start')} />;
  return (
    <>
      <h2>{t('replay.shared')}</h2>
      <p class="muted">{options}</p>
      <div class="row">
        <Begin primary label={t('replay.watch')} replay={replay} />
        <Begin label={t('replay.own')} />
      </div>
    </>
  );
}

function Result() {
  const { hits, shots, phase, score, script } = game.value;
  const code = formatReplay(game.value);
  return (
    <>
      <div role="status">
        <h2>{t(phase === 'cleared' ? 'cleared' : 'timeUp')}</h2>
        <p class="final">{t('points', { count: score, score: formatNumber(score) })}</p>
        {script ? <p>{options}</p> : isRecord.value && <p class="record">{t('record')}</p>}
        <p class="muted">{t('accuracy', { hits, count: shots.length })}</p>
      </div>
      <div class="row">
        <Begin primary label={t(script ? 'replay.own' : 'again')} />
        <Begin label={t('replay.watch')} replay={parseReplay(code)} />
        <ShareButton label={t('replay.copy')} query={() => ({ replay: code })} />
      </div>
    </>
  );
}

function helpLine(): string {
  if (phase.value === 'playing' && menuOpen.value) return t('paused');
  if (watching.value) return `${t('replay')}. ${options.value}`;
  if (help.value === 'fire' && byTouch.value) return t('help.touch');
  return help.value === 'none' ? '' : t(`help.${help.value}`);
}

/** The window of the specification: menu, counters, field, cannon and help line. */
export function GameWindow() {
  const playing = phase.value === 'playing';
  const count = threadCount.value;
  return (
    <section class="shooter-window" aria-label={t('window')}>
      <div class="menu-bar">
        <GameMenu />
        {watching.value && <button onClick={stopReplay}>{t('replay.stop')}</button>}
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
        {helpLine()}
      </p>
    </section>
  );
}
