import { signal } from '@preact/signals';

/** What went wrong with browser storage, if anything. The page's frame tells the visitor. */
export const storageProblem = signal<'unavailable' | 'damaged' | undefined>(undefined);

/** One JSON value in browser storage. No method throws. */
export interface Store<T> {
  /** The value, or `undefined` if there is none that can be read. */
  load(): T | undefined;
  save(value: T): void;
  clear(): void;
}

function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    storageProblem.value = 'unavailable';
    return undefined;
  }
}

/**
 * A value stored as `quartet.<name>`, which must carry a format version.
 * @param parse checks the parsed JSON, and throws if it is not a whole value of a known version
 */
export function createStore<T>(name: string, parse: (json: unknown) => T): Store<T> {
  const key = `quartet.${name}`;
  return {
    load() {
      const text = withStorage((storage) => storage.getItem(key));
      if (typeof text !== 'string') return undefined;
      try {
        return parse(JSON.parse(text));
      } catch {
        storageProblem.value = 'damaged';
        // It may be a later release's format, so it is set aside and not lost.
        withStorage((storage) => {
          storage.setItem(`${key}.unreadable`, text);
          storage.removeItem(key);
        });
        return undefined;
      }
    },
    save: (value) => withStorage((storage) => storage.setItem(key, JSON.stringify(value))),
    clear: () => withStorage((storage) => storage.removeItem(key)),
  };
}
