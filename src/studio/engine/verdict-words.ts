// What has been found out about a draft, in sentences.
import { formatStop } from '../../base/grid.ts';
import { plural } from '../../base/words.ts';
import type { Forced, Highlights } from '../../core/abilities.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { tiesInWords } from '../../core/ties.ts';
import { goalNames } from '../../workshop/sheets.ts';
import { type CheckResult, hasAllowedTies } from '../../workshop/verdict.ts';
import { BUDGET } from './workbench.ts';

/** What of the findings the board shows. */
export interface Marked {
  /** Without it, the words give no part of the solution away either. */
  readonly solution: boolean;
  readonly open: boolean;
  readonly spare: boolean;
  readonly hardest: boolean;
}

export function verdictOf({ verdict, length, shortCut, intended, flaws }: CheckResult): string {
  if (verdict === 'none') return 'no solution';
  if (shortCut) return `a short cut: ${length ?? 'fewer'} in place of ${intended?.length}`;
  if (verdict === 'undecided') return `undecided after ${BUDGET.timeout} seconds`;
  if (intended?.mistake) return 'the intended route breaks a rule';
  if (flaws.includes('multiple'))
    return length === undefined ? 'several solutions' : `several solutions, the shortest of length ${length}`;
  if (flaws.includes('intended-too-short'))
    return `nothing is as short as the intended ${intended?.length}: the length is ${length}`;
  if (verdict === 'multiple') return `several solutions of length ${length}, and ties are allowed`;
  return verdict === 'solvable'
    ? 'solvable, by descending for ever'
    : `one solution${length === undefined ? '' : `, of length ${length}`}`;
}

function forcedInWords({ steps, difficulty, isComplete }: Forced): string {
  if (steps === 0) return isComplete ? 'Nothing can be deduced yet.' : 'No deduction was found in time.';
  const proviso = isComplete ? '' : ' There may be more.';
  return `The clues so far force the marks shown, in ${plural(steps, 'step')}. Difficulty so far: ${difficulty}.${proviso}`;
}

function spareInWords(spare: Required<Highlights>['spare'], isMarked: boolean): string {
  if (spare.length === 0) return 'No clue is spare.';
  const going = spare.filter(({ canGo }) => canGo).length;
  let fate = 'go or say less, as the analysis tells';
  if (going === spare.length) fate = 'go';
  else if (going === 0) fate = 'say less, as the analysis tells';
  const which = spare.length === 1 ? 'is spare: it' : 'are spare: any one of them';
  return `${plural(spare.length, isMarked ? 'tinted clue' : 'clue')} ${which} can ${fate}.`;
}

export function detailsOf(
  puzzle: Puzzle,
  result: CheckResult,
  highlights: Highlights,
  forced: Forced | undefined,
  marked: Marked,
): string[] {
  const { intended = {}, key, depth, ties, solutions, also = [] } = result;
  const { mistake, parting } = intended;
  const { difficulty, score, open, clash, weakKey, spare } = highlights;
  const hardest = forced ? forced.hardest : marked.solution && highlights.hardest;
  return [
    mistake &&
      `${mistake.move ? `Move ${mistake.move}: ` : ''}${mistake.rule}${mistake.problem ? ` (${mistake.problem})` : ''}`,
    parting && `It leaves the intended route at move ${parting.move}, from ${formatStop(parting.from)}.`,
    ties && tiesInWords(ties, hasAllowedTies(result), solutions[0]?.equations && 'equation'),
    forced && forcedInWords(forced),
    clash && clash.length > 1 && 'The marked clues clash.',
    clash?.length === 1 && 'The marked clue cannot hold, whatever the others say.',
    difficulty && `Difficulty: ${difficulty}, with a score of ${score}`,
    depth !== undefined && `Least depth: ${depth}`,
    marked.solution && key && `Answer key: ${key}${weakKey ? ' (weak)' : ''}`,
    spare && spareInWords(spare, marked.spare),
    hardest && `Hardest step${marked.hardest ? ' (ringed)' : ''}: ${hardest.text}`,
    open && `${plural(open.length, marked.open ? 'dashed cell' : 'cell')} can go more than one way.`,
    ...also.map((goalResult, goal) => `${goalNames(puzzle)[goal]}: ${verdictOf(goalResult)}`),
  ].filter((detail) => typeof detail === 'string');
}
