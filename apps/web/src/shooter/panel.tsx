import { Notices, pageUrl } from '../shell/page.js';
import { SoundButton } from '../shell/sound-button.js';
import { formatNumber } from '../shell/translate.js';
import { byTouch } from './controls.js';
import { bestScore, saved } from './saved.js';
import { act, game, inControl, watching } from './session.js';
import { t } from './texts.js';

/** What stands beside the window: the trigger for touch, notices, the options and the best score. */
export function Panel() {
  // Options hold for a whole game, whatever another tab chooses meanwhile.
  const playing = inControl.value || watching.value;
  const options = playing ? game.peek() : saved.value;
  return (
    <div class="stack shooter-panel">
      <button
        class="button primary trigger"
        disabled={!inControl.value}
        data-instant
        onClick={() => act({ type: 'fire' })}
      >
        {t('fire')}
      </button>
      <Notices />
      <div class="card stack">
        <div class="row best">
          <p>
            {t('best')} <b data-testid="best">{formatNumber(bestScore(options))}</b>
          </p>
          <SoundButton />
        </div>
        <fieldset class="choices" disabled={playing}>
          <legend>{t('options')}</legend>
          {(['aiming', 'bouncing'] as const).map((name) => (
            <label key={name} class="option">
              <input
                type="checkbox"
                checked={options[name]}
                onChange={() => saved.update((old) => ({ ...old, [name]: !options[name] }))}
              />
              {t(name)}
            </label>
          ))}
        </fieldset>
      </div>
      <div class="card stack">
        <h2>{t('how')}</h2>
        <p>{t('how.goal')}</p>
        <p class="muted">
          {t(`how.${options.aiming ? 'aim' : 'fire'}${byTouch.value ? '.touch' : ''}`)}
        </p>
        <a href={pageUrl('sandbox')}>{t('sandbox')}</a>
      </div>
    </div>
  );
}
