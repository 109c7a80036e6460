import { useComputed } from '@preact/signals';
import { describeLevel } from '@x/link-path/game';
import back from '~icons/fluent-emoji-flat/left-arrow';
import bulb from '~icons/fluent-emoji-flat/light-bulb';
import pause from '~icons/fluent-emoji-flat/pause-button';
import play from '~icons/fluent-emoji-flat/play-button';
import undo from '~icons/fluent-emoji-flat/right-arrow-curving-left';
import shuffle from '~icons/fluent-emoji-flat/shuffle-tracks-button';
import { Icon } from '../shell/icon.js';
import { SoundButton } from '../shell/sound-button.js';
import { formatNumber } from '../shell/translate.js';
import { act, backToMenu, game, status } from './session.js';
import { formatTime, t } from './texts.js';

const HURRY_SECONDS = 10;

interface ToolProps {
  icon: string;
  label: string;
  shortcut?: string;
  enabled?: boolean;
  onClick: () => void;
}

// `aria-disabled`, because a button that became `disabled` would drop the keyboard's focus.
function Tool({ icon, label, shortcut, enabled = true, onClick }: ToolProps) {
  return (
    <button
      class="button link-tool"
      aria-keyshortcuts={shortcut}
      aria-disabled={!enabled}
      onClick={onClick}
    >
      <Icon svg={icon} />
      <span>{label}</span>
    </button>
  );
}

export const togglePause = (): void =>
  act({ type: status.peek() === 'paused' ? 'resume' : 'pause' });

function Counters() {
  const { level, secondsLeft, secondsPlayed, score, combo, hintsLeft } = game.value!;
  const { seconds = 1, maxMultiplier } = describeLevel(level);
  const isLate = secondsLeft !== null && secondsLeft <= HURRY_SECONDS;
  // Whole seconds, as the time bonus counts them, but 0:00 only once time is up.
  const shown = secondsLeft ? Math.max(1, secondsLeft) : (secondsLeft ?? secondsPlayed);
  const share = Math.min(1, (secondsLeft ?? 0) / seconds);
  return (
    <div class="link-counters" data-late={isLate || undefined}>
      <dl>
        <div>
          <dt>{t('time')}</dt>
          <dd>
            <span role="timer">{formatTime(shown)}</span>
          </dd>
        </div>
        <div>
          <dt>{t('score')}</dt>
          <dd>
            {/* A new key makes a new element, which jumps. */}
            <span key={score} class="link-score">
              {formatNumber(score)}
            </span>
            {combo > 1 && <span class="link-combo">×{Math.min(combo, maxMultiplier)}</span>}
          </dd>
        </div>
        <div>
          <dt>{t('hints')}</dt>
          <dd class="link-hints">{hintsLeft}</dd>
        </div>
      </dl>
      {secondsLeft !== null && <div class="link-time" style={{ '--share': share }} />}
    </div>
  );
}

export function TopBar() {
  const isPaused = status.value === 'paused';
  return (
    <div class="link-bar link-top">
      <Tool icon={back} label={t('back')} onClick={backToMenu} />
      <Counters />
      <Tool
        icon={isPaused ? play : pause}
        label={t(isPaused ? 'resume' : 'pause')}
        shortcut="P"
        enabled={isPaused || status.value === 'playing'}
        onClick={togglePause}
      />
    </div>
  );
}

export function BottomBar() {
  const playing = status.value === 'playing';
  const canUndo = useComputed(() => Boolean(game.value?.history.length)).value;
  const canHint = useComputed(() => Boolean(game.value?.hinted ?? game.value?.hintsLeft)).value;
  const tools = [
    ['undo', undo, canUndo],
    ['shuffle', shuffle, true],
    ['hint', bulb, canHint],
  ] as const;
  return (
    <div class="link-bar link-bottom">
      {tools.map(([type, icon, isOfUse]) => (
        <Tool
          key={type}
          icon={icon}
          label={t(type)}
          shortcut={type[0]!.toUpperCase()}
          enabled={playing && isOfUse}
          onClick={() => act({ type })}
        />
      ))}
      <SoundButton />
    </div>
  );
}
