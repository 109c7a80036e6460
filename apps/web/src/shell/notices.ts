import { signal } from '@preact/signals';

/** A message above the page. Its text is a function, so that it follows the language. */
export interface Notice {
  id: string;
  text: () => string;
}

/** The messages that the visitor has not dismissed. */
export const notices = signal<readonly Notice[]>([]);

/** Shows a message until it is dismissed, in place of any with the same id. */
export function notify(id: string, text: () => string): void {
  notices.value = [...notices.peek().filter((notice) => notice.id !== id), { id, text }];
}

/** Takes a message away. */
export function dismiss(id: string): void {
  notices.value = notices.peek().filter((notice) => notice.id !== id);
}
