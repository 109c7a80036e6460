import { formatAmount } from '@x/atm';
import { useLayoutEffect, useRef } from 'preact/hooks';
import checkMark from '~icons/fluent-emoji-flat/check-mark-button';
import creditCard from '~icons/fluent-emoji-flat/credit-card';
import { Icon } from '../shell/icon.js';
import { language } from '../shell/settings.js';
import { bank, nameOf, type Order } from './demo-bank.js';
import { explainRefusal } from './refusals.js';
import { enter, inserted, type Option, refusal, retype, screen, typed } from './session.js';
import { t } from './texts.js';

function Menu({ options }: { options: Option[] }) {
  return (
    <div class="atm-options" role="group" aria-labelledby="atm-title">
      {options.map(({ label, choose }, index) => (
        <button key={label()} aria-keyshortcuts={String(index + 1)} onClick={choose}>
          <kbd aria-hidden="true">{index + 1}</kbd>
          {label()}
        </button>
      ))}
    </div>
  );
}

function Entry({ type }: { type: 'pin' | 'amount' }) {
  function submit(event: Event) {
    event.preventDefault();
    enter();
  }
  return (
    <form class={`atm-entry ${type}`} onSubmit={submit}>
      <input
        {...(type === 'pin' ? { type: 'password' } : { placeholder: formatAmount(0) })}
        // The machine has a keypad of its own, which a phone's keyboard would cover.
        inputMode="none"
        autocomplete="off"
        aria-labelledby="atm-title"
        aria-describedby="atm-help"
        aria-invalid={refusal.value !== undefined}
        value={typed.value}
        onInput={(event) => retype(event.currentTarget.value)}
      />
      <div id="atm-help">
        <p role="alert">{refusal.value && explainRefusal(refusal.value)}</p>
        {!refusal.value && <p>{t('thenEnter')}</p>}
      </div>
    </form>
  );
}

function Result({ order }: { order: Order | undefined }) {
  const balance = formatAmount(bank.value.customers[inserted.value!]!.balance);
  return (
    <>
      <div id="atm-result">
        {!order && <p class="atm-sum">{balance}</p>}
        {order?.type === 'change-pin' && <Icon svg={checkMark} />}
        {order && 'amount' in order && (
          <>
            <p class="atm-sum">{formatAmount(order.amount)}</p>
            <p>{t('balanceNow', { balance })}</p>
          </>
        )}
      </div>
      <button aria-describedby="atm-title atm-result" onClick={enter}>
        {t('continue')}
      </button>
    </>
  );
}

/** The machine's screen. Each new screen or language takes the focus, so that a keyboard can go straight on. */
export function Display() {
  const now = screen.value;
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const control = frame.current!.querySelector<HTMLElement>('input, button');
    control?.focus({ preventScroll: true });
    // On a phone, the keypad must come into view with the screen.
    for (const part of control ? [frame.current!.nextElementSibling, frame.current] : []) {
      part!.scrollIntoView({ block: 'nearest' });
    }
  }, [now, language.value]);

  return (
    <div class="atm-screen" ref={frame}>
      <p class="atm-holder">{inserted.value !== undefined && nameOf(inserted.value)}</p>
      <div class="atm-content">
        {now.type === 'welcome' && <Icon svg={creditCard} />}
        <h3 id="atm-title">{now.title()}</h3>
        {now.type === 'welcome' && <p>{t('insertCard')}</p>}
        {now.type === 'menu' && <Menu options={now.options} />}
        {'submit' in now && <Entry type={now.type} />}
        {now.type === 'result' && <Result order={now.order} />}
      </div>
    </div>
  );
}
