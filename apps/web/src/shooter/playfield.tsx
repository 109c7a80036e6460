import { useEffect, useRef } from 'preact/hooks';
import { fieldControls, listenToControls, turnHeldCannon } from './controls.js';
import { draw, VIEW } from './draw.js';
import { ageEffects } from './effects.js';
import { runFrames } from '../shell/frames.js';
import { act, ballsToDraw, game } from './session.js';
import { t } from './texts.js';

/** The field and the cannon. It also drives the game's clock. */
export function Playfield() {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current!;
    const mounted = new AbortController();
    const { signal } = mounted;
    let drawn: { game: unknown; width: number } | undefined;
    for (const [target, type] of [
      [element, 'contextrestored'],
      [document, 'visibilitychange'],
    ] as const) {
      target.addEventListener(type, () => (drawn = undefined), { signal });
    }
    listenToControls(signal);
    runFrames(signal, (seconds) => {
      const animating = ageEffects(seconds);
      turnHeldCannon(seconds);
      act({ type: 'tick', seconds });
      const width = element.clientWidth * devicePixelRatio;
      if (!animating && drawn?.game === game.peek() && drawn.width === width) return;
      drawn = { game: game.peek(), width };
      draw(element, game.peek(), ballsToDraw());
    });
    return () => mounted.abort();
  }, []);
  return (
    <canvas
      id="field"
      ref={canvas}
      role="img"
      aria-label={t('field')}
      tabIndex={0}
      style={{ aspectRatio: `${VIEW.width} / ${VIEW.height}` }}
      {...fieldControls()}
    />
  );
}
