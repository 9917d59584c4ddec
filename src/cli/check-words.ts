// The result of a check, as people read it.
import { formatStop, type Stop } from '../base/grid.ts';
import { nameCells } from '../base/name-cells.ts';
import { printable } from '../base/words.ts';
import type { Puzzle, Solution } from '../families/puzzle-type.ts';
import { cellNear, differences, highlighted } from '../picture/picture.ts';
import type { CheckOptions, CheckResult } from '../workshop/check.ts';
import { draw, isDrawable } from './drawings.ts';
import { listMistakes } from './mistakes.ts';
import { type Display, paint, wrapped } from './output.ts';

export interface Wording extends Required<Omit<CheckOptions, 'explain'>> {
  readonly display: Display;
}

const MOST_WORDS_SPELT = 1000;

const nameStop = (stop: Stop): string => printable(formatStop(stop));

const budgetOf = (resource: unknown, { timeout, memory }: Wording): string =>
  resource === 'time' ? `${timeout} s (--timeout)` : `${memory} MiB (--memory)`;

function countInWords({ verdict, count, solutions, exhausted }: CheckResult, wording: Wording): string {
  const { display } = wording;
  if (verdict === 'unique') return paint(display, 'green', 'exactly one solution');
  if (verdict === 'none') return paint(display, 'red', 'no solution');
  if (verdict === 'multiple') {
    const isExact = count !== undefined && count < wording.maxSolutions;
    return paint(display, 'red', `${isExact ? 'exactly' : 'at least'} ${solutions.length} solutions`);
  }
  const found = solutions.length > 0 ? ', with one solution found so far' : '';
  return `${paint(display, 'yellow', 'undecided')} within ${budgetOf(exhausted, wording)}${found}`;
}

function verdictInWords(result: CheckResult, wording: Wording): string {
  const { flaws, length, intended, shortCut, solutions } = result;
  const red = (text: string): string => paint(wording.display, 'red', text);
  const parts = [countInWords(result, wording)];
  if (length !== undefined) parts[0] += `, ${solutions.length > 1 ? 'the shortest ' : ''}of length ${length}`;
  if (shortCut) parts.push(`${red('a short cut')}, since ${intended?.length} is intended`);
  if (flaws.includes('intended-too-short') && length)
    parts.push(red(`nothing is as short as the intended ${intended?.length}`));
  if (intended?.mistake) parts.push(red('the intended route breaks a rule'));
  if (parts.length === 1 && length && shortCut === false) parts[0] += ', as intended';
  if (flaws.includes('also')) parts.push(red('a further goal is flawed'));
  return parts.join('; ');
}

function spellOut({ type }: Puzzle, solution: Solution | undefined, display: Display, prefix = ''): string[] {
  return ((solution && type.spellOut?.(solution)) ?? []).map(([name, text]) => {
    const words = printable(text).split(' ');
    const rest = words.length > MOST_WORDS_SPELT ? ` ... (${words.length} in all; --json has them)` : '';
    const heading = prefix ? `${prefix} ${name.toLowerCase()}` : name;
    return wrapped(`${heading}: `, words.slice(0, MOST_WORDS_SPELT).join(' ') + rest, display);
  });
}

/** Two solutions with their differences marked. */
function showRivals(puzzle: Puzzle, [first, second]: readonly Solution[], display: Display): string[] {
  const spelt = [...spellOut(puzzle, first, display), ...spellOut(puzzle, second, display, 'Second')];
  if (!isDrawable(puzzle)) return spelt;
  const pictures = [first, second].map((solution) => puzzle.type.picture(puzzle, solution));
  const places = differences(pictures[0], pictures[1]);
  const drawn = draw(
    pictures.map((picture) => highlighted(picture, places)),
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
  display: Display,
): string[] {
  const { solution, parting, mistake } = intended;
  const marked = parting ? [parting.from] : [];
  const pictures = (): ReturnType<typeof draw> => {
    const found = solutions.slice(0, 1).map((shown) => puzzle.type.picture(puzzle, shown, marked));
    const captions = [
      ...(found.length > 0 ? [shortCut ? 'Short cut' : 'Solution'] : []),
      mistake ? 'Intended, while it is legal' : 'Intended',
    ];
    return draw([...found, puzzle.type.picture(puzzle, solution, mistake?.cells ?? marked)], display, captions);
  };
  const lines = [
    ...(isDrawable(puzzle) ? pictures() : []),
    ...spellOut(puzzle, solutions[0], display),
    ...(mistake ? [] : spellOut(puzzle, solution, display, 'Intended')),
    ...listMistakes(mistake ? [mistake] : [], display),
  ];
  if (!parting) return lines;
  const own = parting.shortCut ? `goes to ${nameStop(parting.shortCut)}` : 'is over';
  const sentence = `They part at move ${parting.move}: from ${nameStop(parting.from)} the intended route goes to ${nameStop(parting.intended)}, and the short cut ${own}.`;
  return [...lines, wrapped('', sentence, display)];
}

function showSolutions(puzzle: Puzzle, result: CheckResult, display: Display): string[] {
  const { solutions, intended, shortCut } = result;
  if (intended?.solution && (shortCut || intended.mistake)) return showAgainstIntended(puzzle, result, display);
  if (solutions.length > 1) return showRivals(puzzle, solutions, display);
  const drawn = isDrawable(puzzle) ? draw([puzzle.type.picture(puzzle, solutions[0])], display) : [];
  return [...drawn, ...spellOut(puzzle, solutions[0], display)];
}

/** The verdict after a heading, and all that goes with it. */
export function describeResult(heading: string, puzzle: Puzzle, result: CheckResult, wording: Wording): string[] {
  const { display } = wording;
  const { key, maxNumber, analysis, also = [] } = result;
  const lines = [`${heading}: ${verdictInWords(result, wording)}`, ...showSolutions(puzzle, result, display)];
  if (key) lines.push(`Answer key: ${key}`);
  if (maxNumber) lines.push(`No number may be above ${maxNumber}.`);
  if (analysis) {
    const cut = analysis.exhausted ? [`The analysis stopped at ${budgetOf(analysis.exhausted, wording)}.`] : [];
    lines.push(wrapped('', [...(puzzle.type.narrate?.(analysis) ?? []), ...cut].join(' '), display));
  }
  const goalLines = puzzle.keys.also?.split('\n') ?? [];
  const goals = (puzzle.goals ?? [])
    .slice(0, also.length)
    .flatMap((goal, index) => describeResult(`Also ${printable(goalLines[index])}`, goal, also[index], wording));
  return lines.concat(goals);
}
