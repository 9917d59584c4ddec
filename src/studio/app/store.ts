// What the browser keeps between visits. The version is part of each key, so that a later form leaves these as they are.
import type { History } from './session.ts';

const PREFIX = 'mazewright.1.';
/** So much of a history's text is stored, beside the present. */
const MOST_PAST_CHARACTERS = 60_000;
const MOST_EDIT_CHARACTERS = 200_000;

export const NOT_STORED = 'This browser is not keeping your work, since its storage is full or switched off.';

export interface StoredDraft {
  readonly text: string;
  /** The file that it came from. */
  readonly name?: string;
  /** In milliseconds since 1970. */
  readonly changed: number;
  /** The page that it was last on. */
  readonly opensIn?: 'play' | 'edit';
  /** It is still as it was opened or made, so opening the same again leads back to it. */
  readonly isUnedited?: boolean;
  /** It was opened to be played, so its editor gives nothing away until it is asked to. */
  readonly hidesSolution?: boolean;
  /** For a file that the studio was started on: its text there, when that was last read or saved. */
  readonly onDisk?: string;
}

export interface StoredProgress extends History<unknown> {
  /** The puzzle file that it was made on. */
  readonly text: string;
  readonly seconds: number;
  /** When a mark was last made, in milliseconds since 1970. */
  readonly changed?: number;
}

/** Stands in for the storage when that fails, until the page is left. */
const unstored = new Map<string, string>();

function read<Value>(key: string, isValid: (value: Value) => boolean): Value | undefined {
  try {
    const value = JSON.parse(unstored.get(key) ?? localStorage.getItem(PREFIX + key) ?? '');
    return isValid(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function put(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** The steps to undo take far more room than the marks, and are missed least. */
function dropSteps(): void {
  for (const key of keys()) {
    const progress = key.startsWith('play.') && !unstored.has(key) && readProgress(key.slice('play.'.length));
    if (progress && progress.past.length + progress.future.length > 0) put(key, { ...progress, past: [], future: [] });
  }
}

/** False if it could not be stored. `least` is what will do where room is short. */
function write(key: string, value: unknown, least = value): boolean {
  let isStored = put(key, value);
  if (!isStored) {
    dropSteps();
    isStored = put(key, least);
  }
  if (isStored) unstored.delete(key);
  else unstored.set(key, JSON.stringify(value));
  // The browser tells only other tabs.
  if (key.startsWith('draft.')) dispatchEvent(new StorageEvent('storage', { key: PREFIX + key }));
  return isStored;
}

/** Whether leaving the page would lose a draft or progress. */
export const hasUnstoredWork = (): boolean => [...unstored.keys()].some((key) => /^(draft|play)\./.test(key));

/** Calls back when this draft is stored, or this progress by another tab. Gives the function that ends that. */
export function watch(kind: 'draft' | 'play', id: string, onChange: () => void): () => void {
  const listener = ({ key }: StorageEvent): unknown => key === `${PREFIX}${kind}.${id}` && onChange();
  addEventListener('storage', listener);
  return () => removeEventListener('storage', listener);
}

function shortened<State>({ past, present, future }: History<State>, characters: number): History<State> {
  const steps = Math.floor(characters / (JSON.stringify(present).length + 100));
  return { past: past.slice(-steps || Infinity), present, future: future.slice(0, steps) };
}

function keys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  } catch {
    return [];
  }
}

export const readDraft = (id: string): StoredDraft | undefined =>
  read(`draft.${id}`, ({ text }) => typeof text === 'string');

export const putDraft = (id: string, draft: StoredDraft): boolean => write(`draft.${id}`, draft);

export const writeDraft = (id: string, text: string): boolean =>
  putDraft(id, { ...readDraft(id), text, changed: Date.now(), isUnedited: undefined });

/** Changes what is known of a draft, if it is there. */
export function amendDraft(id: string, change: Partial<StoredDraft>): void {
  const draft = readDraft(id);
  const amended = draft && { ...draft, ...change };
  if (amended && JSON.stringify(amended) !== JSON.stringify(draft)) putDraft(id, amended);
}

export const newId = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

/** With its progress. */
export function removeDraft(id: string): void {
  unstored.delete(`draft.${id}`);
  if (keys().includes(`draft.${id}`)) localStorage.removeItem(`${PREFIX}draft.${id}`);
  removeProgress(id);
}

/** For every goal. */
export function removeProgress(id: string): void {
  for (const key of unstored.keys()) if (key.startsWith(`play.${id}.`)) unstored.delete(key);
  for (const key of keys()) if (key.startsWith(`play.${id}.`)) localStorage.removeItem(PREFIX + key);
}

const allKeys = (): string[] => [...new Set([...keys(), ...unstored.keys()])];

/** The latest first. */
export function allDrafts(): (StoredDraft & { id: string })[] {
  const ids = allKeys().flatMap((key) => /^draft\.(.*)/.exec(key)?.[1] ?? []);
  const drafts = ids.flatMap((id) => {
    const draft = readDraft(id);
    return draft ? { ...draft, id } : [];
  });
  return drafts.sort((one, other) => other.changed - one.changed);
}

export const isProgress = ({ text, past, future, seconds }: StoredProgress): boolean =>
  typeof text === 'string' && Number.isFinite(seconds) && seconds >= 0 && [past, future].every(Array.isArray);

export const readProgress = (id: string): StoredProgress | undefined => read(`play.${id}`, isProgress);

/** By the number of the goal, from 0. */
export type ProgressByGoal = Readonly<Record<string, StoredProgress>>;

/** By the id of its draft, or of its play link's text. */
export function allProgress(): Map<string, ProgressByGoal> {
  const byId = new Map<string, ProgressByGoal>();
  for (const key of allKeys()) {
    const [, id, goal] = /^play\.(.*)\.(\d+)$/.exec(key) ?? [];
    const progress = id && readProgress(`${id}.${goal}`);
    if (progress) byId.set(id, { ...byId.get(id), [goal]: progress });
  }
  return byId;
}

/** With all else that the player keeps of it, such as the goal that is chosen. */
export function copyProgress(from: string, to: string): void {
  const prefix = `play.${from}.`;
  for (const key of allKeys().filter((each) => each.startsWith(prefix))) {
    const value = read(key, () => true);
    if (value !== undefined) write(`play.${to}.${key.slice(prefix.length)}`, value);
  }
}

export const writeProgress = (id: string, progress: StoredProgress): boolean =>
  write(
    `play.${id}`,
    { ...progress, ...shortened(progress, MOST_PAST_CHARACTERS) },
    { ...progress, past: [], future: [] },
  );

/** The steps that led to a draft last as long as the tab, so that a test solve or a reload does not end its undo. */
export function readEdits(id: string, text: string): History<string> {
  try {
    const { past, present, future }: History<string> = JSON.parse(sessionStorage.getItem(`${PREFIX}edits.${id}`) ?? '');
    return present === text ? { past, present, future } : { past: [...past, present], present: text, future: [] };
  } catch {
    return { past: [], present: text, future: [] };
  }
}

export function writeEdits(id: string, history: History<string>): void {
  try {
    sessionStorage.setItem(`${PREFIX}edits.${id}`, JSON.stringify(shortened(history, MOST_EDIT_CHARACTERS)));
  } catch {
    // The draft itself is stored apart.
  }
}

/** Which goal of a puzzle was played last, from 0. */
export const readGoal = (id: string): number => read<number>(`play.${id}.goal`, Number.isInteger) ?? 0;

export const writeGoal = (id: string, goal: number): boolean => write(`play.${id}.goal`, goal);

export const readSwitch = (name: string, usual: boolean): boolean =>
  read<boolean>(`switch.${name}`, (value) => typeof value === 'boolean') ?? usual;

export const writeSwitch = (name: string, isOn: boolean): boolean => write(`switch.${name}`, isOn);

/** The names of the types that were used last, the latest first. */
export const readRecent = (): string[] => read<string[]>('recent', Array.isArray) ?? [];

export const writeRecent = (names: readonly string[]): boolean => put('recent', names);

/** What the running studio asks for before it saves to a file. */
export const readKey = (): string | undefined => read<string>('key', (key) => typeof key === 'string');

export const writeKey = (key: string): boolean => write('key', key);

/** A name for a text, which two are most unlikely to share. */
export function idOf(text: string): string {
  const hashes = [0x811c9dc5, 0x9e3779b9].map((seed, index) => {
    let hash = seed;
    for (const character of text)
      hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), index ? 0x5bd1e995 : 0x01000193);
    return (hash >>> 0).toString(36);
  });
  return hashes.join('');
}
