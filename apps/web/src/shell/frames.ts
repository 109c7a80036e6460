/** A longer gap between frames is a stall or a sleep, and is not played. */
const MAX_FRAME_SECONDS = 0.25;

/** Calls `onFrame` with the seconds since the last, until `signal` aborts. A hidden tab pauses. */
export function runFrames(signal: AbortSignal, onFrame: (seconds: number) => void): void {
  let last: number | undefined;
  document.addEventListener('visibilitychange', () => (last = undefined), { signal });
  requestAnimationFrame(function frame(now) {
    if (signal.aborted) return;
    if (!document.hidden) onFrame(Math.min((now - (last ?? now)) / 1000, MAX_FRAME_SECONDS));
    last = now;
    requestAnimationFrame(frame);
  });
}
