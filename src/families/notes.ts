import type { Key } from '../rules/keys.ts';
import type { Puzzle } from './puzzle-type.ts';

/** A sentence for each of these keys that has a value in the puzzle, with the key's name if a rule cites it. */
export function notesOf({ type, keys }: Puzzle, own: Readonly<Record<string, Key>>): string[] {
  return Object.entries(own).flatMap(([name, key]) => {
    if (key.layout !== 'value') return [];
    const isCited = type.rules.some((rule) => rule.includes(`"${name}:`));
    // A rule that cites a key says what holds without it, but for a bound.
    const isPlain = key.fallback === undefined || (isCited && typeof key.fallback !== 'number');
    const value = keys[name] ?? (isPlain ? '' : key.write(key.fallback));
    const [means] = key.means.split(';');
    return value === '' ? [] : `${means[0].toUpperCase()}${means.slice(1)}${isCited ? ` (${name})` : ''}: ${value}`;
  });
}
