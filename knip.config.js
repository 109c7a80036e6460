import { LIBRARIES, manifestOf } from './checks/src/workspace.js';

// The CLI bundles the libraries, and the root installs the CLI, so both repeat dependencies that
// they never import. `checks/test/manifests.test.ts` holds those lists to what is needed.
const ofLibraries = LIBRARIES.flatMap((name) =>
  Object.keys(manifestOf(`packages/${name}`).dependencies),
);
const ofCli = Object.keys(manifestOf('apps/cli').dependencies);

const library = (...entry) => ({ entry: ['src/index.ts', 'examples/*.js', ...entry] });

export default {
  ignoreExportsUsedInFile: { interface: true, type: true },
  ignoreBinaries: ['bwrap', 'java', 'javac', 'jsc'],
  workspaces: {
    '.': { entry: ['examples/**/*.js'], ignoreDependencies: ofCli },
    'apps/cli': { ignoreDependencies: ofLibraries },
    'apps/web': { entry: ['scripts/*.js'] },
    checks: {
      entry: ['consumer/*.ts', 'src/mutation/{suite-setup,suite.config}.js'],
      // The docs' examples import these, and the checks run those as commands.
      ignoreDependencies: [/^@x\//, '@arethetypeswrong/cli', 'publint'],
    },
    'packages/atm': library('src/{contract,mutants}/index.ts'),
    'packages/atm-grader': {
      entry: ['src/index.ts', 'src/autograder-main.ts', 'src/handout/checker-main.ts'],
    },
    'packages/dragon': library(),
    'packages/link-path': library('src/game/index.ts'),
    'packages/physics': library('src/shooter/index.ts'),
  },
};
