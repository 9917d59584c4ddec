import { formatPoint } from '../../base/grid.ts';
import { listed, plural } from '../../base/words.ts';
import { capitalised } from '../../core/says.ts';
import { EMPTY } from '../../core/token.ts';
import type { NamedClue, PencilAnalysis } from './explain.ts';

const nameClue = ({ name }: NamedClue): string => name;

function narrateClash({ clash = [], clashingRegions = [], exhausted }: PencilAnalysis): string {
  const names = [...clash.map(nameClue), ...clashingRegions.map((cell) => `the region at ${formatPoint(cell)}`)];
  if (names.length === 0) return 'No clue is to blame: the rules cannot be met on this layout, whatever its clues say.';
  if (names.length === 1) return `This cannot hold, whatever the other clues say: ${names[0]}.`;
  return `These cannot all hold${exhausted ? '' : ', though any fewer can'}: ${listed(names)}.`;
}

function narratePath({ path = [], techniques = [] }: PencilAnalysis, rules: readonly string[]): string[] {
  const width = String(path.length).length;
  const used = new Set(path.flatMap((step) => step.rules));
  return [
    ...rules.flatMap((says, index) => (used.has(says) ? `Rule ${index + 1}: ${says}` : [])),
    'Techniques:',
    ...techniques.map(({ name, says }) => `  ${capitalised(name)}: ${says}`),
    'A solving path, with the easiest deduction first:',
    ...path.map(
      ({ grade, text }, index) =>
        `  ${String(index + 1).padStart(width)}. ${grade === 'easy' ? '' : `(${grade}) `}${text}`,
    ),
  ];
}

function summaryOf({ path = [], difficulty, score }: PencilAnalysis): string {
  const hardest = path.filter(({ grade }) => grade === difficulty).map(({ technique }) => technique);
  const counts = [...new Set(hardest)].map(
    (name) => `${name} (${plural(hardest.filter((own) => own === name).length, 'step')})`,
  );
  const why = difficulty === 'easy' || counts.length === 0 ? '' : ` That grade is for ${listed(counts)}.`;
  return `Difficulty: ${difficulty}, with a score of ${score}, in ${plural(path.length, 'step')}.${why}`;
}

/** The analysis of a pencil puzzle in sentences. The path comes first, so that the summary stays on the screen. */
export function narratePencil(analysis: PencilAnalysis, rules: readonly string[], isPathDrawn = false): string[] {
  const { open, clash, path, spare, weakKey, exhausted } = analysis;
  if (open)
    return [
      `${exhausted ? 'At least ' : ''}${plural(open.length, 'cell')} can go more than one way: ${open.map(formatPoint).join(' ')}.`,
    ];
  if (clash) return [narrateClash(analysis)];
  if (!path) return [];
  const lines = [...(isPathDrawn ? [] : narratePath(analysis, rules)), summaryOf(analysis)];
  if (spare?.length) {
    const names = spare.map((clue) => nameClue(clue) + (clue.weaker === EMPTY ? '' : ` (${clue.weaker} would do)`));
    lines.push(`Spare clues, any one of which can go: ${listed(names)}.`);
  } else if (!exhausted) lines.push('No clue is spare.');
  if (weakKey) lines.push('Warning: the answer key is weak, since it follows from the first easy steps.');
  return lines;
}
