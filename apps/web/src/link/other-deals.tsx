import { useSignal } from '@preact/signals';
import { dailyDeal } from '@x/link-path/game';
import { startGame } from './session.js';
import { dealOf, faultOf } from './shared-deal.js';
import { describeBest, describeMode, t } from './texts.js';

const today = () => dailyDeal(new Date().toISOString().slice(0, 10));

/** The deal of the day, and a field for a game code. */
export function OtherDeals() {
  const fault = useSignal<ReturnType<typeof faultOf> | undefined>(undefined);
  function playCode(event: Event) {
    event.preventDefault();
    try {
      startGame(dealOf((event.target as Element).querySelector('input')!.value));
    } catch (error) {
      fault.value = faultOf(error);
    }
  }
  return (
    <div class="card stack">
      <div class="link-row">
        <p class="muted link-small">
          {t('daily.about')}
          <br />
          {describeMode(today())}. <b>{describeBest(today())}</b>
        </p>
        <button class="button" onClick={() => startGame(today())}>
          {t('daily')}
        </button>
      </div>
      <form
        class="link-row link-code"
        onSubmit={playCode}
        onInput={() => (fault.value = undefined)}
      >
        <label class="field">
          {t('code')}
          <input
            required
            placeholder="L1-0000036M8"
            autocomplete="off"
            spellcheck={false}
            aria-invalid={Boolean(fault.value)}
          />
        </label>
        <button class="button">{t('code.open')}</button>
        {fault.value && <p role="alert">{t(`code.${fault.value}`)}</p>}
      </form>
    </div>
  );
}
