import { cpSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { hostsFolder } from '../../process/hosts.js';
import type { Launch } from '../../process/launch.js';
import { LIMITS, MB } from '../../process/limits.js';
import { Sentry, type Originals } from '../../process/sentry.js';
import { confine, type Confinement } from '../../process/walls.js';
import { findPackage } from './packages.js';

/** One of the grader's JavaScript hosts, and where it works. */
export interface NodeRun {
  host: 'module.mjs' | 'suite.mjs';
  args: string[];
  cwd: string;
  scratch: string;
  originals?: Originals;
}

const HEAP = `--max-old-space-size=${LIMITS.heapBytes / MB}`;

/** How to run a host: confined to its scratch folder, unless it is trusted. */
export async function launchNode(run: NodeRun, confinement: Confinement): Promise<Launch> {
  const { host, args, cwd, scratch, originals } = run;
  const plain = { command: process.execPath, cwd, scratch, privateChannel: true };
  if (confinement.trust) return { ...plain, args: [HEAP, join(hostsFolder(), host), ...args] };

  const { hosts, reads } = confinement.runAs === undefined ? hostsInPlace() : copyHosts(scratch);
  const sentry = new Sentry(scratch, originals);
  const guard = pathToFileURL(join(hosts, 'guard.mjs'));
  guard.search = new URLSearchParams({ scratch, maxBytes: `${sentry.maxBytes}` }).toString();
  const isStable = process.allowedNodeEnvironmentFlags.has('--permission');
  const flags = [
    isStable ? '--permission' : '--experimental-permission',
    ...[...reads, scratch].map((path) => `--allow-fs-read=${path}`),
    `--allow-fs-write=${scratch}`,
    '--no-warnings',
    `--import=${guard.href}`,
  ];
  const runtime = { paths: [process.execPath, join(process.execPath, '../../lib')], trial: ['-v'] };
  return confine(
    {
      ...plain,
      args: [HEAP, ...flags, join(hosts, host), ...args],
      walls: ['node-permissions'],
      sentry,
    },
    { runtime, reads, scratch },
    confinement,
  );
}

/** The hosts, and the transpiler, which is the one package that they import. A kit has it built in. */
function hostsInPlace(): { hosts: string; reads: string[] } {
  const hosts = realpathSync(hostsFolder());
  const jiti = findPackage('jiti', hosts);
  return { hosts, reads: [...new Set(jiti ? [hosts, jiti, realpathSync(jiti)] : [hosts])] };
}

// The grader may lie beside the teacher's tests, where another user must not look.
function copyHosts(scratch: string): { hosts: string; reads: string[] } {
  const hosts = join(scratch, '.hosts');
  const [original, ...jiti] = hostsInPlace().reads;
  cpSync(original!, hosts, { recursive: true });
  if (jiti.length > 0) cpSync(jiti.at(-1)!, join(hosts, 'node_modules/jiti'), { recursive: true });
  return { hosts, reads: [] };
}
