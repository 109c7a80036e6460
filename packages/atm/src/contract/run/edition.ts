import { missingFunctions } from '../implementation.js';
import { methodsOf } from '../methods.js';
import { isObject, valueOf } from './objects.js';
import { ScriptRun } from './script-run.js';
import type { Setting } from './setting.js';
import type { Violation } from './violation.js';

/** A card that cannot be made fails `card.create`, even if a second try shows its edition. */
export async function findEdition(
  setting: Setting,
): Promise<{ edition: 1 | 2; violation?: Violation }> {
  const run = new ScriptRun(setting);
  let card = valueOf(await run.objects.create('card', 0));
  if (!isObject(card)) {
    run.note('card.create', 'object', 'useless');
    card = valueOf(await run.objects.create('card', 1));
    if (run.objects.hasBrokenDown) setting.brokenDown.add('card.create');
  }
  const added = methodsOf('card', 2).flatMap(({ name, since }) => (since === 2 ? name : []));
  const edition = missingFunctions(card, added).length === 0 ? 2 : 1;
  await setting.harness.endCase();
  const [violation] = run.seen.violations;
  return {
    edition,
    violation: violation && isObject(card) ? { ...violation, harm: 'breakdown' } : violation,
  };
}
