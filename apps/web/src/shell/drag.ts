/** How far a finger goes sideways, in pixels, before it is known not to scroll. */
const SIDEWAYS = 8;

interface Drag {
  /** Whether a swipe up or down scrolls the page. If so, only `move` and `end` may change things. */
  scrolls?: boolean;
  start?: (event: PointerEvent) => void;
  move?: (event: PointerEvent) => void;
  /** The pointer has lifted, on the element or outside it. A tap ends too, with no `move`. */
  end?: (event: PointerEvent) => void;
  /** It was a scroll after all. */
  cancel?: () => void;
}

/** Each pointer that is down on a surface, and where it landed if it may yet scroll. */
const pointers = new Map<number, PointerEvent | undefined>();

/** Props for a surface that is tapped or dragged, such as a canvas. Each finger is followed apart. */
export function onDrag({ scrolls, start, move, end, cancel }: Drag) {
  return {
    'data-drag': scrolls ? 'sideways' : 'any',
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      event.stopPropagation();
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, scrolls && event.pointerType !== 'mouse' ? event : undefined);
      start?.(event);
    },
    onPointerMove(event: PointerEvent) {
      if (!(event.currentTarget as Element).hasPointerCapture(event.pointerId)) return;
      const from = pointers.get(event.pointerId);
      if (from && Math.abs(event.x - from.x) < SIDEWAYS + Math.abs(event.y - from.y)) return;
      pointers.set(event.pointerId, undefined);
      move?.(event);
    },
    onPointerUp: (event: PointerEvent) => pointers.delete(event.pointerId) && end?.(event),
    onPointerCancel: (event: PointerEvent) => pointers.delete(event.pointerId) && cancel?.(),
  };
}
