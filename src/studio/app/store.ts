// What the browser keeps between visits. The version is part of each key, so that a later form leaves these as they are.
import type { History } from './session.ts';

const PREFIX = 'mazewright.1.';
/** So much of a history's text is stored, beside the present. */
const MOST_PAST_CHARACTERS = 60_000;

export const NOT_STORED = 'This browser is not keeping your work, since its storage is full or switched off.';

export interface StoredDraft {
  readonly text: string;
  /** The file that it came from. */
  readonly name?: string;
  /** In milliseconds since 1970. */
  readonly changed: number;
}

export interface StoredProgress extends History<unknown> {
  /** The puzzle file that it was made on. */
  readonly text: string;
  readonly seconds: number;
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

/** False if it could not be stored. */
function write(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, JSON.stringify(value));
    return false;
  }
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

export const writeDraft = (id: string, text: string, name = readDraft(id)?.name): boolean =>
  write(`draft.${id}`, { text, name, changed: Date.now() } satisfies StoredDraft);

export function newDraft(text: string, name?: string): string {
  const id = Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
  writeDraft(id, text, name);
  return id;
}

export function removeDraft(id: string): void {
  unstored.delete(`draft.${id}`);
  for (const key of keys())
    if (key === `draft.${id}` || key.startsWith(`play.${id}.`)) localStorage.removeItem(PREFIX + key);
}

/** The latest first. */
export function allDrafts(): (StoredDraft & { id: string })[] {
  const ids = [...new Set([...keys(), ...unstored.keys()])].flatMap((key) => /^draft\.(.*)/.exec(key)?.[1] ?? []);
  const drafts = ids.flatMap((id) => {
    const draft = readDraft(id);
    return draft ? { ...draft, id } : [];
  });
  return drafts.sort((one, other) => other.changed - one.changed);
}

export const readProgress = (id: string): StoredProgress | undefined =>
  read(
    `play.${id}`,
    ({ text, past, future, seconds }) =>
      typeof text === 'string' && seconds >= 0 && [past, future].every(Array.isArray),
  );

export function writeProgress(id: string, progress: StoredProgress): boolean {
  const steps = Math.floor(MOST_PAST_CHARACTERS / (JSON.stringify(progress.present).length + 100));
  return write(`play.${id}`, {
    ...progress,
    past: progress.past.slice(-steps || Infinity),
    future: progress.future.slice(0, steps),
  });
}

export const readSwitch = (name: string, usual: boolean): boolean =>
  read<boolean>(`switch.${name}`, (value) => typeof value === 'boolean') ?? usual;

export const writeSwitch = (name: string, isOn: boolean): boolean => write(`switch.${name}`, isOn);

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
