/**
 * Props for a button that acts as it is pressed. A click would come only when the finger lifts, and
 * not at all if it slid or another finger was down.
 */
export function onPress(action: () => void) {
  return {
    style: { touchAction: 'none' },
    onPointerDown: ({ button }: PointerEvent) => button === 0 && action(),
    // A click with no `detail` comes from a key or a screen reader.
    onClick: ({ detail }: MouseEvent) => detail === 0 && action(),
  };
}
