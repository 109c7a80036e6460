import { useSignal } from '@preact/signals';
import { type Shift, SHIFTS } from '@x/link-path';
import { CLOCKS, formatGameCode, type Game, RULES, LEVELS } from '@x/link-path/game';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { SoundButton } from '../shell/sound-button.js';
import { Beam } from './effects.js';
import { Face } from './kinds.js';
import { OtherDeals } from './other-deals.js';
import { continueGame, game, sharedDeal, startGame } from './session.js';
import { LEVEL_NAMES, loadMode, type Mode, saveMode } from './stores.js';
import { describeBest, describeMode, t } from './texts.js';

const EXAMPLE = ['ADB', '..A'];

/** Two apples, and the line that joins them. */
function Example() {
  return (
    <div class="link-example" aria-hidden="true">
      {EXAMPLE.flatMap((row) => row.split('')).map((kind, index) => (
        <div key={index}>{kind !== '.' && <Face kind={kind} />}</div>
      ))}
      <svg viewBox="0 0 3 2">
        <Beam points="0.5,0.9 0.5,1.5 2.1,1.5" />
      </svg>
    </div>
  );
}

interface ChoiceProps {
  group: string;
  title: string;
  checked: boolean;
  onChoose: () => void;
  children: ComponentChildren;
}

function Choice({ group, title, checked, onChoose, children }: ChoiceProps) {
  return (
    <label class="link-choice">
      <input type="radio" name={group} checked={checked} onChange={onChoose} />
      <b>{title}</b>
      {children}
    </label>
  );
}

function GameInProgress({ game }: { game: Game }) {
  return (
    <div class="card link-row">
      <p>
        <b>{t('inProgress')}</b>
        <br />
        <span class="muted link-small">
          {describeMode(game)}. {t('said.pairsLeft', { count: game.pairsLeft })}
        </span>
      </p>
      <button class="button primary" onClick={continueGame}>
        {t('continue')}
      </button>
    </div>
  );
}

export function Menu() {
  const shared = sharedDeal.value;
  const mode = useSignal<Mode>(shared ?? loadMode());
  const choose = (change: Partial<Mode>) => (mode.value = { ...mode.value, ...change });
  const menu = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // After Back, the button that had the focus is gone.
    if (game.peek())
      menu.current?.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
  }, []);
  const inProgress = game.value;
  // A custom level comes with its clock and its shift.
  const isCustom = typeof mode.value.level !== 'string';

  return (
    <div ref={menu} class="stack link-menu">
      <div class="link-intro">
        <Example />
        <div>
          <h2>Tactile Weltschmerz onLine</h2>
          <p>{t('howTo')}</p>
        </div>
      </div>
      {inProgress && <GameInProgress game={inProgress} />}
      <form
        class="card stack"
        onSubmit={(event) => {
          event.preventDefault();
          saveMode(mode.value);
          startGame(mode.value);
        }}
      >
        {shared && (
          <p class="link-shared">
            {t('sharedDeal')} {isCustom && t('level.own')}{' '}
            <code>{formatGameCode({ ...shared, ...mode.value })}</code>
          </p>
        )}
        <fieldset class="choices">
          <legend>{t('level')}</legend>
          {LEVEL_NAMES.map((level) => {
            const { rows, cols, seconds } = LEVELS[level];
            return (
              <Choice
                key={level}
                group="level"
                title={t(`level.${level}`)}
                checked={mode.value.level === level}
                onChoose={() => choose({ level })}
              >
                <span>
                  {rows} × {cols}
                  {mode.value.clock !== 'untimed' && `, ${seconds}\u00a0s`}
                </span>
                <span>{describeBest({ ...mode.value, level })}</span>
              </Choice>
            );
          })}
        </fieldset>
        <fieldset class="choices" disabled={isCustom}>
          <legend>{t('clock')}</legend>
          {CLOCKS.map((clock) => (
            <Choice
              key={clock}
              group="clock"
              title={t(`clock.${clock}`)}
              checked={mode.value.clock === clock}
              onChoose={() => choose({ clock })}
            >
              <span>{t(`clock.${clock}.about`, { seconds: RULES.relaxedSeconds })}</span>
            </Choice>
          ))}
        </fieldset>
        <label class="field">
          {t('shift')}
          <select
            value={mode.value.shift}
            disabled={isCustom}
            onChange={(event) => choose({ shift: event.currentTarget.value as Shift })}
          >
            {SHIFTS.map((shift) => (
              <option key={shift} value={shift}>
                {t(`shift.${shift}`)}
              </option>
            ))}
          </select>
        </label>
        <button class={`button link-start ${inProgress && !shared ? '' : 'primary'}`}>
          {t(inProgress ? 'newGame' : 'play')}
        </button>
      </form>
      <OtherDeals />
      <div class="link-row">
        <p class="muted link-small">{t('scoring', RULES)}</p>
        <SoundButton />
      </div>
    </div>
  );
}
