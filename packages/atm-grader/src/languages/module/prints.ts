/** Makes prints wait for the grader. Otherwise a flood would pile up, and look like a lack of memory. */
export function blockOnPrints(): void {
  for (const stream of [process.stdout, process.stderr]) {
    (stream as unknown as { _handle: { setBlocking(on: boolean): void } })._handle.setBlocking(
      true,
    );
  }
}
