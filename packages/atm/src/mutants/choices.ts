import { CHOICES, type Choices, frozenRows } from '../assignment/choices.js';

const optionAt = (index: number) =>
  Object.fromEntries(
    Object.entries(CHOICES).map(([name, options]) => [name, Object.keys(options).at(index)]),
  ) as unknown as Choices;

export const DEFAULT_CHOICES = optionAt(0);

/** Named correct variants, which between them take every option. */
export const VARIANTS: Readonly<Record<'plain' | 'guarded' | 'contrary', Choices>> =
  /* @__PURE__ */ frozenRows({
    plain: DEFAULT_CHOICES,
    guarded: {
      ...DEFAULT_CHOICES,
      login: 'required',
      lock: 'after-three',
      unlinkedLogin: 'refused',
    },
    contrary: optionAt(-1),
  });
