import { useLayoutEffect, useRef } from 'preact/hooks';
import { focusField, inControl, menuOpen, quit, start, watching } from './session.js';
import { t } from './texts.js';

/** The Game menu, with Start and Quit. It pauses a game, and then begins with Resume. */
export function GameMenu() {
  const root = useRef<HTMLDivElement>(null);
  const buttons = () => [...root.current!.querySelectorAll('button')];
  useLayoutEffect(() => buttons()[1]?.focus(), [menuOpen.value]);

  function close() {
    focusField();
    if (!inControl.value) buttons()[0]!.focus();
  }

  function onKeyDown(event: KeyboardEvent) {
    const items = buttons().slice(1);
    if (event.key === 'Escape') close();
    else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault();
      menuOpen.value = true;
      const at = items.indexOf(document.activeElement as HTMLButtonElement);
      items.at((at + (event.key === 'ArrowUp' ? -1 : 1)) % items.length)?.focus();
    }
  }

  function onFocusOut({ relatedTarget }: FocusEvent) {
    if (!root.current!.contains(relatedTarget as Node | null)) menuOpen.value = false;
  }

  return (
    <div class="game-menu" ref={root} onKeyDown={onKeyDown} onFocusOut={onFocusOut}>
      <button
        aria-haspopup="menu"
        aria-expanded={menuOpen.value}
        onClick={() => (menuOpen.value ? close() : (menuOpen.value = true))}
      >
        {t('menu')}
      </button>
      {menuOpen.value && (
        <div role="menu" aria-label={t('menu')}>
          {(inControl.value || watching.value) && (
            <button role="menuitem" onClick={focusField}>
              {t('resume')}
            </button>
          )}
          <button role="menuitem" onClick={() => start()}>
            {t('start')}
          </button>
          <button role="menuitem" onClick={quit}>
            {t('quit')}
          </button>
        </div>
      )}
    </div>
  );
}
