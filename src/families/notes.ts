import type { Key } from '../rules/keys.ts';
import type { Puzzle, PuzzleType } from './puzzle-type.ts';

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

export const goalsOf = (puzzle: Puzzle): Puzzle[] => [puzzle, ...(puzzle.goals ?? [])];

/** The rules that these puzzles need: without the sentences about a key that none of them has. */
export function rulesFor(type: PuzzleType, puzzles: readonly Puzzle[]): string[] {
  const goals = puzzles.flatMap(goalsOf);
  const isUnset = (name: string): boolean => goals.every(({ keys }) => keys[name] === undefined);
  const withoutIdleExceptions = (sentence: string): string =>
    sentence.replace(/, unless .*(?=\.$)/, (clause) => (clause.match(/[\w-]+(?=:)/g)?.every(isUnset) ? '' : clause));
  const isIdle = (sentence: string): boolean => {
    const name = /^With "?([\w-]+):|^The face that "([\w-]+):/.exec(sentence)?.slice(1).find(Boolean);
    return name !== undefined && isUnset(name);
  };
  return type.rules
    .map((rule) =>
      rule
        .split(/(?<=\.) (?=[A-Z])/)
        .filter((sentence) => !isIdle(sentence))
        .map(withoutIdleExceptions)
        .join(' '),
    )
    .filter(Boolean);
}
