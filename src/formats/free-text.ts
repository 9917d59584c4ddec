// The keys that hold words for people, which every format carries in its own way.

/** Free text that may run over many lines, which only a known key ends. */
export const PROSE_KEYS = ['notes', 'instructions'];
/** The keys of every type whose values are free text. */
export const FREE_TEXT_KEYS = ['title', 'author', 'source', 'licence', 'date', 'section', 'generated', ...PROSE_KEYS];

export const isFreeText = (name: string): boolean => FREE_TEXT_KEYS.includes(name) || name.startsWith('x-');

/** Another tool's fields as keys of free text, without those that are empty. Only prose keeps its line breaks. */
export function freeText(fields: readonly (readonly [key: string, value: unknown])[]): Record<string, string> {
  const keys: Record<string, string> = {};
  for (const [key, value] of fields) {
    const lines = typeof value === 'string' ? value.replaceAll('\0', '').split(/\r\n?|\n/) : [];
    const text = lines
      .map((line) => line.trim())
      .join(PROSE_KEYS.includes(key) ? '\n' : ' ')
      .trim();
    if (text) keys[key] = text;
  }
  return keys;
}
