import { formatPoint } from '../../base/grid.ts';
import { listed, plural } from '../../base/words.ts';
import { EMPTY } from '../../core/token.ts';
import type { NamedClue, PencilAnalysis } from './explain.ts';
import type { Deduction } from './path.ts';

const KINDS = {
  easy: 'direct deduction',
  medium: 'short what-if',
  hard: 'long what-if',
  extreme: 'search result',
} as const;

const nameClue = ({ cell, clue, place, name }: NamedClue): string =>
  name ?? `the ${clue} at ${place ?? formatPoint(cell)}`;

function narrateClash({ clash = [], clashingRegions = [], exhausted }: PencilAnalysis): string {
  const names = [...clash.map(nameClue), ...clashingRegions.map((cell) => `the region at ${formatPoint(cell)}`)];
  if (names.length === 0) return 'No clue is to blame: the rules cannot be met on this layout, whatever its clues say.';
  if (names.length === 1) return `This cannot hold, whatever the other clues say: ${names[0]}.`;
  return `These cannot all hold${exhausted ? '' : ', though any fewer can'}: ${listed(names)}.`;
}

function narratePath(path: readonly Deduction[], rules: readonly string[]): string[] {
  const width = String(path.length).length;
  const used = new Set(path.flatMap((step) => step.rules));
  return [
    ...rules.flatMap((says, index) => (used.has(says) ? `Rule ${index + 1}: ${says}` : [])),
    'A solving path, with the easiest deduction first:',
    ...path.map(({ grade, text }, index) => {
      const kind = grade === 'medium' || grade === 'hard' ? `(${KINDS[grade]}) ` : '';
      return `  ${String(index + 1).padStart(width)}. ${kind}${text}`;
    }),
  ];
}

/** The analysis of a pencil puzzle in sentences. The path comes first, so that the summary stays on the screen. */
export function narratePencil(analysis: PencilAnalysis, rules: readonly string[]): string[] {
  const { open, clash, path, difficulty, spare, weakKey, exhausted } = analysis;
  if (open)
    return [
      `${exhausted ? 'At least ' : ''}${plural(open.length, 'cell')} can go more than one way: ${open.map(formatPoint).join(' ')}.`,
    ];
  if (clash) return [narrateClash(analysis)];
  if (!path) return [];
  const counts = Object.entries(KINDS).flatMap(([grade, kind]) => {
    const count = path.filter((step) => step.grade === grade).length;
    return count > 0 ? plural(count, kind) : [];
  });
  const lines = [
    ...narratePath(path, rules),
    `Difficulty: ${difficulty}${counts.length > 0 ? `, with ${listed(counts)}` : ''}.`,
  ];
  if (spare?.length) {
    const names = spare.map((clue) => nameClue(clue) + (clue.weaker === EMPTY ? '' : ` (${clue.weaker} would do)`));
    lines.push(`Spare clues, any one of which can go: ${listed(names)}.`);
  } else if (!exhausted) lines.push('No clue is spare.');
  if (weakKey) lines.push('Warning: the answer key is weak, since it follows from the first direct deductions.');
  return lines;
}
