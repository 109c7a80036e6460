import { Display } from './display.js';
import { cancel, enter, erase, inserted, press, screen } from './session.js';
import { t } from './texts.js';

const KEYS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', ',', '0', '00'];
const COMMANDS = [
  ['cancel', cancel],
  ['erase', erase],
  ['enter', enter],
] as const;

function Keypad() {
  return (
    <div class="atm-keypad" role="group" aria-label={t('keypad')}>
      {KEYS.map((key) => (
        <button
          key={key}
          aria-label={key === ',' ? t('comma') : undefined}
          onClick={() => press(key)}
        >
          {key}
        </button>
      ))}
      {COMMANDS.map(([name, command]) => (
        <button key={name} class={name} onClick={command}>
          {t(name)}
        </button>
      ))}
    </div>
  );
}

function Slots() {
  const now = screen.value;
  const cash = now.type === 'result' ? now.order?.type : undefined;
  return (
    <div class="atm-slots" aria-hidden="true">
      <div class="atm-slot cash">
        {(cash === 'withdraw' || cash === 'deposit') && <i class={cash} />}
      </div>
      <div class="atm-slot reader">
        {inserted.value !== undefined && <i key={inserted.value} data-card={inserted.value} />}
      </div>
    </div>
  );
}

function followKeyboard(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === 'Escape') cancel();
  else if (event.target instanceof HTMLInputElement) return;
  else if (event.key === 'Backspace') erase();
  else if (/^[\d,.]$/.test(event.key)) press(event.key);
  else return;
  event.preventDefault();
}

/** The cash machine. */
export function Machine() {
  return (
    <section
      class="atm-machine"
      aria-labelledby="atm-sign"
      tabIndex={-1}
      onKeyDown={followKeyboard}
    >
      <h2 id="atm-sign">{t('sign')}</h2>
      <Display />
      <Keypad />
      <Slots />
    </section>
  );
}
