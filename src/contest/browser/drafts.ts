// Keys that are not saved yet stay in the browser, for each account and puzzle. A phone may close a page without asking.
import type { Receipt } from '../state.ts';

const PREFIX = 'mazewright.1.key.';

export interface TypedKey {
  /** What the solver typed. */
  readonly typed?: string;
  /** The key of the board that they last finished. */
  readonly board?: string;
  /** Whether they have saved a key, or dismissed the board's, since they finished it. */
  readonly isBoardSettled?: boolean;
  /** Of the latest save from any tab. */
  readonly order?: number;
}

/** Stands in for the storage when that is full or switched off. */
const unstored = new Map<string, TypedKey>();

export function readDraft(name: string): TypedKey {
  try {
    return unstored.get(name) ?? JSON.parse(localStorage.getItem(PREFIX + name) ?? '{}');
  } catch {
    return {};
  }
}

export function changeDraft(name: string, changes: TypedKey): void {
  const draft = { ...readDraft(name), ...changes };
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(draft));
    unstored.delete(name);
  } catch {
    unstored.set(name, draft);
  }
}

/** As the server keeps it. */
export const tidied = (key: string): string => key.replace(/\s+/g, ' ').trim();

const withoutForm = (key: string): string => key.replace(/[\s,]/g, '').toUpperCase();

export interface UnsavedKey {
  readonly key: string;
  readonly source: 'typed' | 'board';
}

/** Those of a draft that differ from `known`, with the solver's own first. */
export function unsavedKeys(name: string, known: readonly string[]): UnsavedKey[] {
  const { typed, board, isBoardSettled } = readDraft(name);
  const keys: UnsavedKey[] = [];
  if (typed && !known.includes(typed)) keys.push({ key: typed, source: 'typed' });
  if (board && !isBoardSettled && !known.map(withoutForm).includes(withoutForm(board)))
    keys.push({ key: board, source: 'board' });
  return keys;
}

/** Where the time has ended, says what the solver had and the server did not get. */
export function showMissedKeys(): void {
  for (const answer of document.querySelectorAll<HTMLElement>('div.answer[data-draft]')) {
    const { draft = '', receipt = '' } = answer.dataset;
    const { key, status }: Receipt = JSON.parse(receipt);
    const [missed] = unsavedKeys(draft, [key]);
    if (!missed || status === 'right') continue;
    const line = Object.assign(document.createElement('p'), { className: 'said' });
    line.dataset.status = 'unsaved';
    line.textContent = `Your key ${missed.key} was not saved before your time ended.`;
    answer.append(line);
  }
}
