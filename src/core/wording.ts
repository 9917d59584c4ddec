// A puzzle's rules, its variant and its goals, in a solver's words.
import { listed } from '../base/words.ts';
import type { Key, ValueKey } from './keys.ts';
import type { Puzzle } from './puzzle-type.ts';
import { capitalised } from './says.ts';

export const goalsOf = (puzzle: Puzzle): Puzzle[] => [puzzle, ...(puzzle.goals ?? [])];

/** The sentences that apply to this puzzle, or to this further goal of one. Each line of `instructions:` is one. */
export function rulesOf(puzzle: Puzzle): string[] {
  const lines = puzzle.keys.instructions?.split('\n').map((line) => line.trim());
  return lines?.filter(Boolean) ?? puzzle.type.rulesFor(puzzle);
}

const valueKeys = (keys: Readonly<Record<string, Key>>): [string, ValueKey][] =>
  Object.entries(keys).flatMap(([name, key]) => (key.layout === 'value' ? [[name, key]] : []));

function valueIn(puzzle: Puzzle, name: string, key: ValueKey): unknown {
  return puzzle.keys[name] === undefined ? key.fallback : key.read(puzzle.keys[name], puzzle);
}

/** A setter's own key has only its name to go by. */
function phraseOf(puzzle: Puzzle, name: string, key: ValueKey): string {
  const value = valueIn(puzzle, name, key);
  const words = name.replaceAll('-', ' ');
  if (value === undefined) return `any ${words}`;
  if (key.phrase) return key.phrase(value);
  if (typeof value === 'boolean') return value ? words : `not ${words}`;
  return `${words} ${key.write(value)}`;
}

/** The keys that make this puzzle's rules what they are, without those that a plain puzzle of its type has too. */
export function variantKeys(puzzle: Puzzle): [name: string, key: ValueKey][] {
  return valueKeys(puzzle.type.keys).filter(([name, key]) => {
    if (key.isVariant === false) return false;
    const value = valueIn(puzzle, name, key);
    if (value === undefined) return false;
    if (key.isVariant === 'always') return true;
    return key.fallback === undefined ? value !== false : key.write(value) !== key.write(key.fallback);
  });
}

/** The heading of its rules. Puzzles with the same heading and the same rules can share their instructions. */
export function variantOf(puzzle: Puzzle): string {
  const ofKeys = variantKeys(puzzle).map(([name, key]) => phraseOf(puzzle, name, key));
  const phrases = [...(puzzle.type.variant?.phrases ?? []), ...ofKeys];
  return phrases.length > 0 ? `${puzzle.type.title} (${phrases.join(', ')})` : puzzle.type.title;
}

const OTHER_END: Readonly<Record<string, string>> = { start: 'finish', finish: 'start' };

/** The name of one of `goalsOf(puzzle)`: its `title=`, or else what sets it apart. */
export function goalNameOf(goal: Puzzle): string {
  const { type, keys, changed } = goal;
  if (!changed) return 'Main goal';
  if (changed.includes('title') && keys.title) return keys.title;
  // On a board that is reversed as a whole, solvers see F where the file has its start.
  const isReversed = keys.reverse === 'yes' && !changed.includes('reverse');
  const phrases = valueKeys(type.keys).flatMap(([name, key]) => {
    if (!changed.includes(name) || (key.isVariant === false && !key.phrase)) return [];
    const seenAs = type.keys[(isReversed && OTHER_END[name]) || name];
    return phraseOf(goal, name, seenAs as ValueKey);
  });
  if (changed.includes('with') || changed.includes('without')) phrases.unshift(...(type.variant?.phrases ?? []));
  const rules = changed.includes('type') || phrases.length === 0 ? [`${type.title} rules`] : [];
  return capitalised(listed([...rules, ...phrases]));
}

/** A line for each of a setter's own keys that has a value, since a rule's sentence may only hint at it. */
export function settingsOf(puzzle: Puzzle, keys: Readonly<Record<string, Key>>): string[] {
  return valueKeys(keys).flatMap(([name, key]) => {
    const value = key.phrase || key.isVariant === false ? undefined : valueIn(puzzle, name, key);
    return value === undefined ? [] : `${capitalised(key.means)}: ${key.write(value)}`;
  });
}
