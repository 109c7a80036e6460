import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { focusField } from './playfield.js';
import { quit, start } from './session.js';
import { t } from './texts.js';

/** The Game menu, with Start and Quit. */
export function GameMenu() {
  const open = useSignal(false);
  const root = useRef<HTMLDivElement>(null);
  const buttons = () => [...root.current!.querySelectorAll('button')];
  useLayoutEffect(() => buttons()[1]?.focus(), [open.value]);

  function onKeyDown(event: KeyboardEvent) {
    const [title, ...items] = buttons();
    if (event.key === 'Escape') {
      title!.focus();
      open.value = false;
    } else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault();
      open.value = true;
      items.find((item) => item !== document.activeElement)?.focus();
    }
  }

  function onFocusOut({ relatedTarget }: FocusEvent) {
    if (!root.current!.contains(relatedTarget as Node | null)) open.value = false;
  }

  function choose(command: () => void) {
    focusField();
    command();
  }

  return (
    <div
      class="game-menu"
      ref={root}
      onKeyDown={onKeyDown}
      onFocusOut={onFocusOut}
      // Safari gives a pressed button no focus, which would close the menu before the click.
      onMouseDown={(event) => event.preventDefault()}
    >
      <button
        aria-haspopup="menu"
        aria-expanded={open.value}
        onClick={() => (open.value = !open.value)}
      >
        {t('menu')}
      </button>
      {open.value && (
        <div role="menu" aria-label={t('menu')}>
          <button role="menuitem" onClick={() => choose(start)}>
            {t('start')}
          </button>
          <button role="menuitem" onClick={() => choose(quit)}>
            {t('quit')}
          </button>
        </div>
      )}
    </div>
  );
}
