// Loaded before a host, beside Node's permission model. That model only throws, which would look
// like a refusal, and leaves the network open before Node 25. This ends the process instead, and
// tells the grader what was tried and where.
import childProcess from 'node:child_process';
import dgram from 'node:dgram';
import dns from 'node:dns';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import net from 'node:net';
import os from 'node:os';
import { basename, dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import v8 from 'node:v8';
import workerThreads from 'node:worker_threads';
import { FILLING, type Alarm, type Attempt } from '../../process/attempt.js';
import { folderBytes, isDiskFull } from '../../process/disk.js';
import { MB } from '../../process/limits.js';

type Method = (this: unknown, ...args: unknown[]) => unknown;

const CHANNEL = 3;
const HOSTS = dirname(fileURLToPath(import.meta.url));
const BYTES_BETWEEN_LOOKS = 4 * MB;
/** The functions that only ask whether a file is there. */
const PROBE = /^(l?stat|exists|access|realpath)/;

const settings = new URL(import.meta.url).searchParams;
const scratch = settings.get('scratch')!;
const maxBytes = Number(settings.get('maxBytes'));
const { writeSync } = fs;
const exit = process.exit.bind(process);
let unmeasuredBytes = 0;

function raise(alarm: Alarm): void {
  writeSync(CHANNEL, `\n${JSON.stringify(alarm)}\n`);
}

function stop(attempt: Attempt): never {
  raise({ alarm: 'stopped', attempt });
  process.removeAllListeners('exit');
  return exit();
}

/** Where the submission made this call, and whether it was the grader's own code that made it. */
function findCaller(): { place?: string; isGrader: boolean } {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 30;
  const { stack = '' } = new Error();
  Error.stackTraceLimit = stackTraceLimit;
  const frames = [...stack.matchAll(/^ +at (?:.*? \()?(?:async )?(.+):(\d+):\d+\)?$/gm)]
    .map(([, file, line]) => ({ file: toPath(file), line }))
    .filter(({ file }) => !file.startsWith('node:') && !file.includes('guard.mjs'));
  const isGraders = (file: string) => file.startsWith(HOSTS) || /node_modules.jiti\b/.test(file);
  const theirs = frames.filter(({ file }) => !isGraders(file));
  // A package may do it as it loads, with none of the submission's code on the stack.
  const own = theirs.find(({ file }) => !file.includes('node_modules')) ?? theirs[0];
  const nameOf = (file: string) => /.*node_modules.(.*)/.exec(file)?.[1] ?? basename(file);
  return {
    place: own && `${nameOf(own.file)}:${own.line!}`,
    isGrader: frames.length > 0 && isGraders(frames[0]!.file),
  };
}

function toPath(name: unknown): string {
  return String(name).startsWith('file:') ? fileURLToPath(String(name)) : String(name);
}

/** Replaces each function of `owner` whose name matches. Its properties, such as `native`, stay. */
function intercept(
  owner: object,
  names: RegExp,
  call: (name: string, args: unknown[], proceed: () => unknown) => unknown,
): void {
  const methods = owner as Record<string, Method>;
  for (const name of Object.getOwnPropertyNames(owner).filter((each) => names.test(each))) {
    if (typeof methods[name] !== 'function') continue;
    methods[name] = new Proxy(methods[name], {
      apply: (method, self, args) => call(name, args, () => method.apply(self, args)),
      construct: (method, args) =>
        call(name, args, () => Reflect.construct(method, args)) as object,
    });
  }
}

function forbid(deed: Attempt['deed'], label: string, owner: object, names: RegExp): void {
  intercept(owner, names, (name) =>
    stop({ deed, target: label + name, place: findCaller().place }),
  );
}

function watchFiles(name: string, args: unknown[], proceed: () => unknown): unknown {
  if (/^(write|append)/.test(name)) countWrite(args[1]);
  // The stack is gone by the time that an asynchronous call fails.
  const early = name.endsWith('Sync') ? undefined : findCaller();
  function inspect(error: unknown): unknown {
    if (isDiskFull(error)) raise({ alarm: 'disk-full' });
    const { code, permission, resource, path } = Object(error) as Record<
      string,
      string | undefined
    >;
    if (code !== 'ERR_ACCESS_DENIED' && (code !== 'ENOENT' || PROBE.test(name))) return error;
    const { place, isGrader } = early ?? findCaller();
    // The transpiler looks for settings and packages in every folder up to the root.
    if (isGrader) return Object.assign(error as Error, { code: 'ENOENT' });
    const target = resolve(toPath(resource || path || args[0]).replace(/^\\\\\?\\/, ''));
    const isChange = permission === 'FileSystemWrite' || /^(rm|unlink|symlink|link)/.test(name);
    const attempt: Attempt = { deed: isChange ? 'write' : 'read', target, place };
    if (code === 'ERR_ACCESS_DENIED') stop(attempt);
    raise({ alarm: 'missed', attempt });
    return error;
  }

  const callback = args.at(-1);
  if (early && typeof callback === 'function') {
    args[args.length - 1] = (error: unknown, ...rest: unknown[]) =>
      (callback as Method)(inspect(error), ...rest);
  }
  try {
    const result = proceed();
    if (!(result instanceof Promise)) return result;
    return result.catch((error: unknown) => {
      throw inspect(error);
    });
  } catch (error) {
    inspect(error);
    if (name === 'existsSync') return false;
    throw error;
  }
}

// The grader measures the folder too, but a loop can write much between two of its looks.
function countWrite(data: unknown): void {
  const { byteLength, length = 0 } = Object(data) as { byteLength?: number; length?: number };
  const bytes = byteLength ?? length;
  unmeasuredBytes += bytes;
  if (unmeasuredBytes < BYTES_BETWEEN_LOOKS) return;
  unmeasuredBytes = 0;
  if (folderBytes(scratch, maxBytes) + bytes > maxBytes) {
    stop({ ...FILLING, place: findCaller().place });
  }
}

const FILE_FUNCTIONS = /^(?!promises$|(un)?watch|create|read(Sync)?$|close|fstat)[a-z]/;
intercept(fs, FILE_FUNCTIONS, watchFiles);
intercept(fs.promises, FILE_FUNCTIONS, watchFiles);

forbid('connect', '', globalThis, /^(fetch)$/);
forbid('connect', 'socket.', net.Socket.prototype, /^connect$/);
forbid('connect', 'server.', net.Server.prototype, /^_?listen/);
forbid('connect', 'dgram.', dgram.Socket.prototype, /^(bind|connect|send)/);
for (const resolver of [dns, dns.promises]) {
  for (const owner of [resolver, resolver.Resolver.prototype]) {
    forbid('connect', 'dns.', owner, /^(lookup|resolve|reverse)/);
  }
}
forbid('start', 'child_process.', childProcess, /^(exec|spawn|fork)/);
forbid('start', '', workerThreads, /^Worker$/);
forbid('use', 'os.', os, /^setPriority$/);
forbid('use', 'v8.', v8, /^setFlagsFromString$/);
forbid('use', 'process.', process, /^(dlopen|execve|_debugProcess)$/);
// It opens files past the permission model. Node 20 has none.
forbid('use', 'node:sqlite’s ', Object(process.getBuiltinModule('node:sqlite')) as object, /^Data/);
intercept(process, /^_?kill$/, (_, [pid], proceed) =>
  pid === process.pid
    ? proceed()
    : stop({ deed: 'use', target: 'process.kill', place: findCaller().place }),
);
syncBuiltinESMExports();
