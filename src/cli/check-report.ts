import { stripVTControlCharacters } from 'node:util';
import { formatSize } from '../base/grid.ts';
import { printable } from '../base/words.ts';
import type { Puzzle, Solution } from '../families/puzzle-type.ts';
import type { Item } from '../host/inputs.ts';
import { cellNear, differences, highlighted } from '../picture/picture.ts';
import { drawInTerminal } from '../picture/terminal.ts';
import { type CheckOptions, type CheckResult, check } from '../workshop/check.ts';
import { nameCells } from './cells.ts';
import { type Display, paint, type Report, STATUS, type Status, wrapped } from './output.ts';
import { nameOf, type Reader, type ReadingFlags } from './reading.ts';

export interface CheckSettings extends ReadingFlags, Required<CheckOptions> {
  readonly json?: boolean;
  readonly display: Display;
}

const GAP = '    ';

const statusOf = ({ sound }: CheckResult): Status =>
  sound ? STATUS.sound : sound === false ? STATUS.flawed : STATUS.undecided;

function verdictInWords({ verdict, count, solutions, exhausted }: CheckResult, settings: CheckSettings): string {
  const { display } = settings;
  if (verdict === 'unique') return paint(display, 'green', 'exactly one solution');
  if (verdict === 'none') return paint(display, 'red', 'no solution');
  if (verdict === 'multiple') {
    const isExact = count !== undefined && count < settings.maxSolutions;
    return paint(display, 'red', `${isExact ? 'exactly' : 'at least'} ${solutions.length} solutions`);
  }
  const budget = exhausted === 'time' ? `${settings.timeout} s (--timeout)` : `${settings.memory} MiB (--memory)`;
  return `${paint(display, 'yellow', 'undecided')} within ${budget}${solutions.length > 0 ? ', with one solution found so far' : ''}`;
}

/** Two solutions with their differences marked, side by side if they fit. */
function drawRivals(puzzle: Puzzle, rivals: readonly Solution[], display: Display): string[] {
  const [first, second] = rivals.slice(0, 2).map((solution) => puzzle.type.picture(puzzle, solution));
  const places = differences(first, second);
  const [left, right] = [first, second].map((picture) =>
    drawInTerminal(highlighted(picture, places), (text) => paint(display, 'red', text)),
  );
  const fits = 2 * stripVTControlCharacters(left[0]).length + GAP.length <= display.width;
  const isCell = ([row, column]: readonly number[]): boolean => row % 2 === 1 && column % 2 === 1;
  const marks = [...(places.some(isCell) ? ['!'] : []), ...(places.every(isCell) ? [] : ['double lines'])].join(
    ' and ',
  );
  const where = nameCells(places.map((place) => cellNear(place, puzzle)));
  return [
    ...(fits ? left.map((line, row) => line + GAP + right[row]) : [...left, '', ...right]),
    wrapped('', `Two solutions, which differ at ${where} (marked with ${marks}).`, display),
  ];
}

function describe(item: Item, puzzle: Puzzle, result: CheckResult, settings: CheckSettings): string {
  const name = nameOf(item.file) + (item.hasSiblings ? ` #${item.index + 1}` : '');
  const title = puzzle.keys.title ? ` "${printable(puzzle.keys.title)}"` : '';
  const lines = [`${name}: ${formatSize(puzzle)} ${result.type}${title}: ${verdictInWords(result, settings)}`];
  if (result.solutions.length > 1) lines.push(...drawRivals(puzzle, result.solutions, settings.display));
  else lines.push(...drawInTerminal(puzzle.type.picture(puzzle, result.solutions[0])));
  if (result.key) lines.push(`Answer key: ${result.key}`);
  return `${lines.map((line) => line.trimEnd()).join('\n')}\n`;
}

export function failureReport(item: Item, error: unknown, reader: Reader, { json }: CheckSettings, ms = 0): Report {
  const status = STATUS.badInput;
  if (!json) return { status, output: '', messages: [reader.complaint(error, item)] };
  const result = { file: item.file, index: item.index, error: reader.problem(error, item), ms };
  return { status, output: `${JSON.stringify(result)}\n`, messages: [] };
}

/** Checks one puzzle of a batch. Whatever goes wrong with it goes no further than its report. */
export function checkItem(item: Item, reader: Reader, settings: CheckSettings): Report {
  const began = performance.now();
  const elapsed = (): number => Math.round(100 * (performance.now() - began)) / 100;
  const messages: string[] = [];
  try {
    const puzzle = reader.read(item, messages);
    // People are shown two solutions of an ambiguous puzzle, however few they asked to have counted.
    const result = check(puzzle, { ...settings, maxSolutions: Math.max(settings.maxSolutions, settings.json ? 1 : 2) });
    const output = settings.json
      ? `${JSON.stringify({ file: item.file, index: item.index, ...result, ms: elapsed() })}\n`
      : describe(item, puzzle, result, settings);
    return { status: statusOf(result), output, messages };
  } catch (error) {
    return failureReport(item, error, reader, settings, elapsed());
  }
}
