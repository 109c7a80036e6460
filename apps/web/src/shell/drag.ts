interface Drag {
  /** Whether a swipe up or down scrolls the page. If so, only `end` may change things. */
  scrolls?: boolean;
  start?: (event: PointerEvent) => void;
  move?: (event: PointerEvent) => void;
  /** The pointer has lifted, on the element or outside it. A tap ends too, with no `move`. */
  end?: (event: PointerEvent) => void;
  /** The browser took the pointer, as it does to scroll. */
  cancel?: () => void;
}

/** The pointers that are down on a surface. */
const pointers = new Set<number>();

/** Props for a surface that is tapped or dragged, such as a canvas. Each finger is followed apart. */
export function onDrag({ scrolls, start, move, end, cancel }: Drag) {
  return {
    'data-drag': scrolls ? 'sideways' : 'any',
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      pointers.add(event.pointerId);
      start?.(event);
    },
    onPointerMove: (event: PointerEvent) => pointers.has(event.pointerId) && move?.(event),
    onPointerUp: (event: PointerEvent) => pointers.delete(event.pointerId) && end?.(event),
    onPointerCancel: (event: PointerEvent) => pointers.delete(event.pointerId) && cancel?.(),
  };
}
