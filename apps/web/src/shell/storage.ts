import { type ReadonlySignal, signal } from '@preact/signals';

/** What went wrong with browser storage, if anything. The page's frame tells the visitor. */
export const storageProblem = signal<'unavailable' | 'damaged' | undefined>(undefined);

/** One JSON value in browser storage. No method throws. */
export interface Store<T> {
  /** The value, or `undefined` if there is none that can be read. */
  load(): T | undefined;
  save(value: T): void;
  clear(): void;
  /** Calls `listener` whenever another tab may have changed the value. */
  follow(listener: () => void): void;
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
    follow(listener) {
      addEventListener('storage', (event) => (event.key ?? key) === key && listener());
      // A page that comes back from the browser's history has missed those events.
      addEventListener('pageshow', ({ persisted }) => persisted && listener());
    },
  };
}

/** A stored value that all tabs share. A component that reads `value` follows it. */
export interface Shared<T> extends Pick<ReadonlySignal<T>, 'value' | 'peek'> {
  /** Changes what is stored now, so that no other tab's change is overwritten. */
  update(change: (old: T) => T): void;
}

/** Like `createStore`, for a value that is `initial` until one is stored. */
export function createShared<T>(name: string, parse: (json: unknown) => T, initial: T): Shared<T> {
  const store = createStore(name, parse);
  const current = signal(store.load() ?? initial);
  store.follow(() => (current.value = store.load() ?? initial));
  return {
    get value() {
      return current.value;
    },
    peek: () => current.peek(),
    update(change) {
      // After a failed save, the page knows better than the storage.
      const stored = storageProblem.peek() === 'unavailable' ? undefined : store.load();
      current.value = change(stored ?? current.peek());
      store.save(current.peek());
    },
  };
}
