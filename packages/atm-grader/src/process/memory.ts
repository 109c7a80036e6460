import { readFileSync } from 'node:fs';

/** The resident bytes of a process and its descendants, or 0 where there is no `/proc`. */
export function residentBytes(pid: number): number {
  const kilobytes = Number(/^VmRSS:\s*(\d+)/m.exec(readProc(`${pid}/status`))?.[1] ?? 0);
  const children = readProc(`${pid}/task/${pid}/children`).match(/\d+/g) ?? [];
  return children.reduce((sum, child) => sum + residentBytes(Number(child)), kilobytes * 1024);
}

function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    return '';
  }
}
