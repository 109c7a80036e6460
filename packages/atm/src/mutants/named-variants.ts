import { CHOICES, type Choices } from '../assignment/choices.js';
import { deepFreeze } from '../freeze.js';

const optionAt = (index: number) =>
  Object.fromEntries(
    Object.entries(CHOICES).map(([name, options]) => [name, Object.keys(options).at(index)]),
  ) as unknown as Choices;

export const DEFAULT_CHOICES = /* @__PURE__ */ optionAt(0);

/** Named correct variants, which between them take every option. */
export const VARIANTS: Readonly<Record<'plain' | 'guarded' | 'contrary', Choices>> =
  /* @__PURE__ */ deepFreeze({
    plain: DEFAULT_CHOICES,
    guarded: {
      ...DEFAULT_CHOICES,
      login: 'required',
      lock: 'after-three',
      unlinkedLogin: 'refused',
    },
    contrary: optionAt(-1),
  });
