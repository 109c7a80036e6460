const isUsable = (element: HTMLElement) =>
  element.isConnected && !element.matches(':disabled') && !element.closest('[hidden]');

/**
 * When the focused control is removed, hidden or disabled, the focus goes to the nearest element
 * around it, so that Tab goes on from there. Another control would take a second press by mistake.
 */
export function keepFocus(root: HTMLElement): void {
  let path: HTMLElement[] = [];
  root.addEventListener('focusin', (event) => {
    path = event.composedPath().filter((target) => target instanceof HTMLElement);
  });
  new MutationObserver(() => {
    const [control] = path;
    if (!control || isUsable(control)) return;
    if (document.activeElement !== control && document.activeElement !== document.body) return;
    const around = path.find((element) => isUsable(element) && element.offsetHeight > 0);
    if (around && !around.hasAttribute('tabindex')) {
      around.tabIndex = -1;
      around.addEventListener('blur', () => around.removeAttribute('tabindex'), { once: true });
    }
    around?.focus({ preventScroll: true });
  }).observe(root, { subtree: true, childList: true, attributeFilter: ['disabled', 'hidden'] });
}
