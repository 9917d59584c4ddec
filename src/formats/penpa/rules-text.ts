// The rules of a Penpa+ link. Those of a pencil puzzle close with lines of its file, which a drawing cannot show.
import { rulesFor } from '../../families/notes.ts';
import type { Puzzle } from '../../families/puzzle-type.ts';
import type { Picture } from '../../picture/picture.ts';

/** Whether a type's puzzles can be read back from their drawings. */
export const isReadable = ({ family }: Puzzle['type']): boolean => family === 'pencil';

export function rulesText(puzzle: Puzzle, { notes = [] }: Picture): string {
  const { type, keys, blocks } = puzzle;
  const hasKey = type.answerKey && (blocks.letters || keys.marked);
  const words = [
    type.title,
    ...rulesFor(type, [puzzle]),
    ...notes,
    ...(hasKey ? [`Answer key: ${type.answerKey}`] : []),
  ];
  if (!isReadable(type)) return words.join('\n');
  const settings = Object.entries(keys).filter(([name]) => type.keys[name] && name !== 'locked');
  return [...words, '', ...[['type', type.name], ...settings].map(([name, value]) => `${name}: ${value}`)].join('\n');
}

export interface Settings {
  /** The type that the rules name, if they do. */
  readonly type?: string;
  readonly keys: readonly (readonly [name: string, value: string])[];
}

/** Finds a line `type: name`, and the keys under it. */
export function settingsIn(rules: string): Settings {
  const lines = rules.split('\n').map((line) => /^([a-z\d-]+): (.+)$/.exec(line.trim()));
  const start = lines.findLastIndex((line) => line?.[1] === 'type');
  if (start < 0) return { keys: [] };
  return {
    type: lines[start]?.[2],
    keys: lines.slice(start + 1).flatMap((line) => (line ? [[line[1], line[2]] as const] : [])),
  };
}
