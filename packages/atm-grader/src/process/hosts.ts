import { fileURLToPath } from 'node:url';

/** The folder of what runs in child processes. The path holds from `src` and from any `dist`. */
export function hostsFolder(): string {
  const path = import.meta.url.endsWith('.ts') ? '../../dist/hosts' : './hosts';
  return fileURLToPath(new URL(path, import.meta.url));
}
