import { computed } from '@preact/signals';
import { pageUrl } from '../shell/page.js';
import { SoundButton } from '../shell/sound-button.js';
import { formatNumber } from '../shell/translate.js';
import { focusField } from './playfield.js';
import { bestScore, type Options, saved } from './saved.js';
import { act, chooseOptions, game } from './session.js';
import { t } from './texts.js';

const inControl = computed(() => game.value.phase === 'playing' && !game.value.script);

function Option({ name }: { name: keyof Options }) {
  const { aiming, bouncing } = saved.value;
  return (
    <label class="option">
      <input
        type="checkbox"
        checked={saved.value[name]}
        onChange={({ currentTarget }) =>
          chooseOptions({ aiming, bouncing, [name]: currentTarget.checked })
        }
      />
      {t(name)}
    </label>
  );
}

/** What stands beside the window: the trigger for touch, the options and the best score. */
export function Panel() {
  return (
    <div class="stack shooter-panel">
      <button
        class="button primary trigger"
        disabled={!inControl.value}
        onPointerDown={() => act({ type: 'fire' })}
        // A click with no pointer is a key or a screen reader.
        onClick={({ detail }) => detail === 0 && act({ type: 'fire' })}
      >
        {t('fire')}
      </button>
      {/* A click here must not leave Space on a button in the middle of a game. */}
      <div
        class="card stack"
        onClick={({ detail }) => detail > 0 && inControl.value && focusField()}
      >
        <div class="row best">
          <p>
            {t('best')} <b data-testid="best">{formatNumber(bestScore(saved.value))}</b>
          </p>
          <SoundButton />
        </div>
        <fieldset disabled={inControl.value}>
          <legend>{t('options')}</legend>
          <Option name="aiming" />
          <Option name="bouncing" />
        </fieldset>
      </div>
      <div class="card stack">
        <h2>{t('how')}</h2>
        <p>{t('how.goal')}</p>
        <p class="muted">{t(saved.value.aiming ? 'how.aim' : 'how.fire')}</p>
        <a href={pageUrl('sandbox')}>{t('sandbox')}</a>
      </div>
    </div>
  );
}
