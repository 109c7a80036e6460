import { NODE_RELEASE } from '../releases.js';
import type { Starter } from './starter.js';

/** The GitHub Actions workflow that checks each push. */
export function workflowOf({ setupSteps, command }: Starter): string {
  const steps = [
    'uses: actions/checkout@v5',
    `uses: actions/setup-node@v5\n  with:\n    node-version: ${NODE_RELEASE}`,
    ...setupSteps,
    `run: ${command}`,
  ];
  return `name: Check
on: push
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
${steps.map((step) => `- ${step}`.replace(/^/gm, '      ')).join('\n')}
`;
}
