import { fileURLToPath } from 'node:url';

// Run from a package's folder, by its `mutate` script.
export default {
  testRunner: 'vitest',
  plugins: ['@stryker-mutator/vitest-runner'],
  vitest: {
    configFile: fileURLToPath(new URL('checks/mutation/vitest.config.js', import.meta.url)),
  },
  mutate: ['src/**/*.ts'],
  ignorePatterns: ['/dist', '/bench', '/reports'],
  incremental: true,
  // The warm thread holds on to every evaluation of the modules.
  maxTestRunnerReuse: 250,
  reporters: ['clear-text', 'progress-append-only', 'html', 'json'],
  clearTextReporter: { reportTests: false, logTests: false, reportMutants: false },
  // A timeout counts as a kill, so a busy machine must not cause one.
  timeoutMS: 15_000,
  thresholds: { high: 95, low: 90, break: 90 },
};
