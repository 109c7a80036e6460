/** Takes what a shared link offered out of the address, so that a reload keeps the visitor's game. */
export function dropFromAddress(...names: string[]): void {
  const url = new URL(location.href);
  for (const name of names) url.searchParams.delete(name);
  history.replaceState(null, '', url);
}
