import { signal } from '@preact/signals';

/** The page's messages. Each text is a function, so that it follows the language. */
export const notices = signal<readonly { id: string; text: () => string }[]>([]);

/** Shows a message until it is dismissed, in place of any with the same id. */
export function notify(id: string, text: () => string): void {
  notices.value = [...notices.peek().filter((notice) => notice.id !== id), { id, text }];
}

/** Takes a message away. */
export function dismiss(id: string): void {
  notices.value = notices.peek().filter((notice) => notice.id !== id);
}
