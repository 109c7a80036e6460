import { fileURLToPath } from 'node:url';

/** The folder of what runs in child processes. The path holds from `src` and from any `dist`. */
export function hostsFolder(): string {
  return fileURLToPath(new URL('../dist/hosts', import.meta.url));
}
