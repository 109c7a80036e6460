import { useLayoutEffect, useRef } from 'preact/hooks';
import { focusField, inControl, menuOpen, quit, start } from './session.js';
import { t } from './texts.js';

/** The Game menu, with Start and Quit. */
export function GameMenu() {
  const root = useRef<HTMLDivElement>(null);
  const buttons = () => [...root.current!.querySelectorAll('button')];
  useLayoutEffect(() => buttons()[1]?.focus(), [menuOpen.value]);

  function onKeyDown(event: KeyboardEvent) {
    const [title, ...items] = buttons();
    if (event.key === 'Escape') {
      focusField();
      if (!inControl.value) title!.focus();
    } else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault();
      menuOpen.value = true;
      items.find((item) => item !== document.activeElement)?.focus();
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
        onClick={() => (menuOpen.value = !menuOpen.value)}
      >
        {t('menu')}
      </button>
      {menuOpen.value && (
        <div role="menu" aria-label={t('menu')}>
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
