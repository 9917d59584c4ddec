// The rules of a Penpa+ link. Those of a pencil puzzle close with lines of its file, which a drawing cannot show.
import { checksumOf } from '../../base/checksum.ts';
import { isBuiltIn, type Puzzle, type PuzzleType } from '../../core/puzzle-type.ts';
import { fullNameOf } from '../../core/variants.ts';
import { rulesOf, variantOf } from '../../core/wording.ts';
import type { Picture } from '../../picture/picture.ts';
import { FIRST_WORDINGS } from './first-wordings.ts';

/** Whether a type's puzzles can be read back from their drawings. */
export const isReadable = ({ links }: PuzzleType): boolean => links !== undefined;

/** Vouches that the words above it were written for this type, and not edited since, however later releases word it. */
const sealOf = (type: PuzzleType, words: string): string =>
  checksumOf(`${isBuiltIn(type) ? 'built-in' : 'own'} ${fullNameOf(type)}\n${words}`);

const SETTING = /^([a-z\d-]+): (.+)$/;
/** The seal, and how many lines under the heading are the setter's `instructions:`. */
const SEAL_LINE = /\n\nwording: (\w+)(?: \+(\d+))?\ntype: /;

export function rulesText(puzzle: Puzzle, { notes = [] }: Picture): string {
  const { type, keys, blocks } = puzzle;
  const hasKey = type.answerKey && (blocks.letters || keys.marked);
  const rules = rulesOf(puzzle);
  const words = [variantOf(puzzle), ...rules, ...notes, ...(hasKey ? [`Answer key: ${type.answerKey}`] : [])].join(
    '\n',
  );
  if (!isReadable(type)) return words;
  const settings = Object.entries(keys).filter(([name]) => type.keys[name] && name !== 'locked');
  const seal = sealOf(type, words) + (keys.instructions ? ` +${rules.length}` : '');
  const lines = [['wording', seal], ['type', fullNameOf(type)], ...settings].map(
    ([name, value]) => `${name}: ${value}`,
  );
  return [words, '', ...lines].join('\n');
}

/** The keys that these rules carry, if `rulesText` wrote them for this type. Undefined if they are someone else's. */
export function readOurRules(rules: string, type: PuzzleType): { instructions?: string } | undefined {
  const sealed = SEAL_LINE.exec(rules);
  const words = rules.slice(0, sealed?.index ?? rules.lastIndexOf('\n\ntype: '));
  const settings = rules.slice(words.length).trim().split('\n');
  if (!settings.every((line) => SETTING.test(line))) return undefined;
  // Those of 0.1.0 had no seal, and differ within a type only by the number of a limit.
  if (!sealed) return FIRST_WORDINGS.has(sealOf(type, words.replace(/: \d+$/m, ''))) ? {} : undefined;
  if (sealed[1] !== sealOf(type, words)) return undefined;
  const instructions = words.split('\n').slice(1, 1 + Number(sealed[2] ?? 0));
  return instructions.length > 0 ? { instructions: instructions.join('\n') } : {};
}

export interface Settings {
  /** The type that the rules name, if they do. */
  readonly type?: string;
  readonly keys: readonly (readonly [name: string, value: string])[];
}

/** Finds a line `type: name`, and the keys under it. */
export function settingsIn(rules: string): Settings {
  const lines = rules.split('\n').map((line) => SETTING.exec(line.trim()));
  const start = lines.findLastIndex((line) => line?.[1] === 'type');
  if (start < 0) return { keys: [] };
  return {
    type: lines[start]?.[2],
    keys: lines.slice(start + 1).flatMap((line) => (line ? [[line[1], line[2]] as const] : [])),
  };
}
