// The result of a check, as people read it.

import { formatStop, type Stop } from '../base/grid.ts';
import { nameCells } from '../base/name-cells.ts';
import { pace } from '../base/pace.ts';
import { printable } from '../base/words.ts';
import type { AbilityOf, Explaining } from '../core/abilities.ts';
import type { Puzzle } from '../core/puzzle-type.ts';
import type { Solution } from '../core/solution.ts';
import { tiesInWords } from '../core/ties.ts';
import { cellNear, differences, highlighted } from '../picture/picture.ts';
import { type CheckOptions, type CheckResult, hasAllowedTies } from '../workshop/verdict.ts';
import { arranged, type BoardDisplay, drawBoard, drawPicture, isDrawable } from './drawings.ts';
import { listMistakes } from './mistakes.ts';
import { budgetOf, paint, wrapped } from './output.ts';

export interface Wording extends Required<Omit<CheckOptions, 'explain'>> {
  readonly display: BoardDisplay;
  readonly explainingOf: AbilityOf<Explaining>;
  /** A solving path is drawn step by step. */
  readonly path?: boolean;
}

const MOST_WORDS_SPELT = 1000;
const MOST_LINES_SPELT = 200;

const nameStop = (stop: Stop): string => printable(formatStop(stop));

function countInWords(result: CheckResult, wording: Wording): string {
  const { verdict, count, solutions, exhausted } = result;
  const { display } = wording;
  if (verdict === 'unique') return paint(display, 'green', 'exactly one solution');
  if (verdict === 'solvable') return paint(display, 'green', 'solvable, by a route that descends for ever');
  if (verdict === 'none') return paint(display, 'red', 'no solution');
  if (verdict === 'multiple') {
    const isExact = count !== undefined && count < wording.maxSolutions;
    const counted = `${isExact ? 'exactly' : 'at least'} ${count ?? solutions.length}`;
    if (hasAllowedTies(result)) return paint(display, 'green', `${counted} solutions (ties are allowed)`);
    return paint(display, 'red', `${counted} solutions`);
  }
  const found = solutions.length > 0 ? ', with one solution found so far' : '';
  return `${paint(display, 'yellow', 'undecided')} within ${budgetOf(exhausted, wording)}${found}`;
}

function verdictInWords(result: CheckResult, wording: Wording): string {
  const { verdict, flaws, length, intended, shortCut, depth, perfect, exhausted } = result;
  const red = (text: string): string => paint(wording.display, 'red', text);
  const parts = [countInWords(result, wording)];
  if (length !== undefined) parts[0] += `, ${flaws.includes('multiple') ? 'the shortest ' : ''}of length ${length}`;
  if (shortCut) parts.push(`${red('a short cut')}, since ${intended?.length} is intended`);
  if (flaws.includes('intended-too-short') && verdict !== 'none')
    parts.push(red(`nothing is as short as the intended ${intended?.length}`));
  if (intended?.mistake) parts.push(red('the intended route breaks a rule'));
  if (exhausted && intended && shortCut === undefined && verdict !== 'undecided')
    parts.push(
      `the intended route is ${paint(wording.display, 'yellow', 'undecided')} within ${budgetOf(exhausted, wording)}`,
    );
  if (parts.length === 1 && length !== undefined && shortCut === false) parts[0] += ', as intended';
  if (depth !== undefined) parts.push(`the least depth is ${depth}`);
  if (perfect !== undefined) parts.push(perfect ? 'a perfect maze' : 'not a perfect maze');
  if (flaws.includes('also')) parts.push(red('a further goal is flawed'));
  return parts.join('; ');
}

function spellOut(puzzle: Puzzle, solution: Solution | undefined, display: BoardDisplay, prefix = ''): string[] {
  const lines = (solution && display.drawingOf(puzzle.type).spellOut?.(puzzle, solution)) ?? [];
  const shown = lines.slice(0, MOST_LINES_SPELT).map(([name, text, isSubordinate]) => {
    const words = printable(text).split(' ', MOST_WORDS_SPELT + 1);
    const rest = words.length > MOST_WORDS_SPELT ? ' ... (--json has it all)' : '';
    const heading = prefix && !isSubordinate ? `${prefix} ${name.toLowerCase()}` : printable(name);
    return wrapped(heading && `${heading}: `, words.slice(0, MOST_WORDS_SPELT).join(' ') + rest, display);
  });
  return lines.length > shown.length ? [...shown, `and ${lines.length - shown.length} more, which --json has`] : shown;
}

/** Two solutions with their differences marked. */
function showRivals(puzzle: Puzzle, [first, second]: readonly Solution[], display: BoardDisplay): string[] {
  const spelt = [...spellOut(puzzle, first, display), ...spellOut(puzzle, second, display, 'Second')];
  const { picture, text } = display.drawingOf(puzzle.type);
  if (text || !isDrawable(puzzle, display))
    return [
      ...arranged(
        [first, second].map((solution) => drawBoard(puzzle, solution, display)),
        display,
      ),
      ...spelt,
    ];
  const pictures = [first, second].map((solution) => picture(puzzle, solution));
  const places = differences(pictures[0], pictures[1]);
  const drawn = arranged(
    pictures.map((picture) => drawPicture(highlighted(picture, places), display)),
    display,
  );
  const isCell = ([row, column]: readonly number[]): boolean =>
    pictures[0].ground === 'spots' || (row % 2 === 1 && column % 2 === 1);
  const marks = [...(places.some(isCell) ? ['!'] : []), ...(places.every(isCell) ? [] : ['double lines'])].join(
    ' and ',
  );
  const where = spelt.length > 0 ? 'where' : `at ${nameCells(places.map((place) => cellNear(place, puzzle)))} (`;
  const differ = spelt.length > 0 ? `${where} marked with ${marks}` : `${where}marked with ${marks})`;
  return [
    ...drawn,
    ...(places.length > 0 ? [wrapped('', `Two solutions, which differ ${differ}.`, display)] : []),
    ...spelt,
  ];
}

/** A solution beside the intended route, with the place where they part or where that breaks a rule. */
function showAgainstIntended(
  puzzle: Puzzle,
  { solutions, intended = {}, shortCut }: CheckResult,
  display: BoardDisplay,
): string[] {
  const { solution, parting, mistake } = intended;
  const marked = parting ? [parting.from] : [];
  const captioned = (caption: string, shown: Solution | undefined, stops: readonly Stop[]): string[] => {
    const drawing = shown ? drawBoard(puzzle, shown, display, stops) : [];
    return drawing.length > 0 ? [caption, ...drawing] : [];
  };
  const found = captioned(shortCut ? 'Short cut' : 'Solution', solutions[0], marked);
  const meant = captioned(mistake ? 'Intended, while it is legal' : 'Intended', solution, mistake?.cells ?? marked);
  const lines = [
    ...arranged([found, meant], display),
    ...spellOut(puzzle, solutions[0], display),
    ...(mistake ? [] : spellOut(puzzle, solution, display, 'Intended')),
    ...listMistakes(mistake ? [mistake] : [], display),
  ];
  if (!parting) return lines;
  const shortCutDoes = parting.shortCut ? `goes to ${nameStop(parting.shortCut)}` : 'is over';
  const sentence = `They part at move ${parting.move}: from ${nameStop(parting.from)} the intended route goes to ${nameStop(parting.intended)}, and the short cut ${shortCutDoes}.`;
  return [...lines, wrapped('', sentence, display)];
}

function showSolutions(puzzle: Puzzle, result: CheckResult, display: BoardDisplay): string[] {
  const { solutions, intended, shortCut } = result;
  if (intended?.solution && (shortCut || intended.mistake)) return showAgainstIntended(puzzle, result, display);
  if (solutions.length > 1) return showRivals(puzzle, solutions, display);
  return [...arranged([drawBoard(puzzle, solutions[0], display)], display), ...spellOut(puzzle, solutions[0], display)];
}

/** No lines unless the analysis has a path, and its boards can be drawn. */
function showPath(puzzle: Puzzle, { analysis, solutions }: CheckResult, { display, explainingOf }: Wording): string[] {
  if (!analysis?.path || !isDrawable(puzzle, display)) return [];
  // Its time and memory are watched as those of any drawing are.
  const { steps = [], legend = [] } = explainingOf(puzzle.type).drawPath?.(puzzle, solutions[0], () => pace(64)) ?? {};
  const paragraph = (text: string): string => wrapped('', printable(text), display);
  const boards = steps.flatMap(({ caption, text, picture }) => [
    paragraph(`${caption}. ${text}`),
    ...arranged([drawPicture(picture, display)], display),
    '',
  ]);
  return [...legend.map(paragraph), '', ...boards];
}

/** The verdict after a heading, and all that goes with it. */
export function describeResult(heading: string, puzzle: Puzzle, result: CheckResult, wording: Wording): string[] {
  const { display } = wording;
  const { key, maxNumber, ties, solutions, analysis, also = [] } = result;
  const lines = [`${heading}: ${verdictInWords(result, wording)}`, ...showSolutions(puzzle, result, display)];
  const tied = ties && tiesInWords(ties, hasAllowedTies(result), solutions[0]?.equations && 'equation');
  if (tied) lines.push(wrapped('', tied, display));
  if (key) lines.push(`Answer key: ${key}`);
  if (maxNumber) lines.push(`No number may be above ${maxNumber}.`);
  if (analysis) {
    const cut = analysis.exhausted ? [`The analysis stopped at ${budgetOf(analysis.exhausted, wording)}.`] : [];
    const drawn = wording.path ? showPath(puzzle, result, wording) : [];
    for (const line of drawn) lines.push(line);
    for (const paragraph of [
      ...wording.explainingOf(puzzle.type).narrate(analysis, puzzle, drawn.length > 0),
      ...cut,
    ]) {
      const text = paragraph.trimStart();
      if (text) lines.push(wrapped(paragraph.slice(0, -text.length), printable(text), display));
    }
  }
  const goalLines = puzzle.keys.also?.split('\n') ?? [];
  const goals = (puzzle.goals ?? [])
    .slice(0, also.length)
    .flatMap((goal, index) => describeResult(`Also ${printable(goalLines[index])}`, goal, also[index], wording));
  return lines.concat(goals);
}
