import { expect, test } from 'vitest';
import { entryPointsOf, LIBRARIES, manifestOf, PURE } from '../src/workspace.js';

test('the CLI, which bundles the libraries, depends on all that they do', () => {
  for (const library of LIBRARIES) {
    expect(manifestOf('apps/cli').dependencies).toMatchObject(
      manifestOf(`packages/${library}`).dependencies,
    );
  }
});

test("the root, which is what a git URL installs, has the CLI's dependencies and the pure exports", () => {
  const { dependencies, exports } = manifestOf('.');
  expect(dependencies).toEqual(manifestOf('apps/cli').dependencies);
  const pure = PURE.flatMap(entryPointsOf).map(({ specifier }) => specifier.replace('@x', '.'));
  expect(Object.keys(exports)).toEqual(pure);
});
