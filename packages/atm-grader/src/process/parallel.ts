/** Maps items in order, `jobs` at a time. After a failure it starts no more, and waits for the rest. */
export async function mapInParallel<Item, Result>(
  items: Item[],
  jobs: number,
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const failures: unknown[] = [];
  const queue = items.entries();
  async function worker() {
    for (const [index, item] of queue) {
      if (failures.length > 0) return;
      results[index] = await work(item);
    }
  }
  await Promise.all(
    Array.from({ length: jobs }, () => worker().catch((error: unknown) => failures.push(error))),
  );
  if (failures.length > 0) throw failures[0];
  return results;
}
