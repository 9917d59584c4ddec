import { OutOfBudget } from '../base/budget.ts';
import { printable } from '../base/words.ts';
import type { AbilityOf, Drawing } from '../core/abilities.ts';
import type { Puzzle } from '../core/puzzle-type.ts';
import { fullNameOf } from '../core/variants.ts';
import type { Item } from '../host/inputs.ts';
import { type Budgets, searchWithin } from '../host/meter.ts';
import { NO_RETURN, watched } from '../host/watchdog.ts';
import type { Resource } from '../workshop/budget.ts';
import { type CheckAbilities, type CheckResult, checkWith } from '../workshop/verdict.ts';
import { describeResult, type Wording } from './check-words.ts';
import { drawnWithin } from './drawings.ts';
import { type Display, type Report, STATUS, type Status } from './output.ts';
import { nameOf, type Reader, type ReadingFlags, warner } from './reading.ts';

export interface CheckSettings extends ReadingFlags, Omit<Wording, 'display' | 'explainingOf'> {
  readonly display: Display;
  readonly json?: boolean;
  readonly explain?: boolean;
}

/** What checks the puzzles of one thread. */
export interface Checker extends CheckAbilities {
  readonly reader: Reader;
  readonly drawingOf: AbilityOf<Drawing>;
  /** Reads a puzzle, and loads whatever it still takes to check that. */
  read(item: Item, messages: string[]): Promise<[Puzzle, Budgets]>;
}

const statusOf = ({ sound }: CheckResult): Status => {
  if (sound) return STATUS.sound;
  return sound === false ? STATUS.flawed : STATUS.undecided;
};

const undecided = (exhausted: Resource): Omit<CheckResult, 'type'> => ({
  verdict: 'undecided',
  flaws: [],
  solutions: [],
  exhausted,
});

function describe(item: Item, puzzle: Puzzle, result: CheckResult, wording: Wording, left: Budgets): string {
  const name = nameOf(item.file) + (item.hasSiblings ? ` #${item.index + 1}` : '');
  const title = puzzle.keys.title ? ` "${printable(puzzle.keys.title)}"` : '';
  const heading = `${name}: ${puzzle.type.measure(puzzle)} ${fullNameOf(puzzle.type)}${title}`;
  const lines = drawnWithin(left, wording, wording.display, (display) =>
    describeResult(heading, puzzle, result, { ...wording, display }),
  );
  return `${lines.join('\n')}\n`;
}

export function failureReport(item: Item, error: unknown, reader: Reader, { json }: CheckSettings, ms = 0): Report {
  if (!json) return reader.failure(error, item);
  const [status, fields] =
    error instanceof OutOfBudget
      ? [STATUS.undecided, undecided(error.resource)]
      : [STATUS.badInput, { error: reader.problem(error, item) }];
  return { status, output: `${JSON.stringify({ file: item.file, index: item.index, ...fields, ms })}\n`, messages: [] };
}

/** Checks one puzzle of a batch. Whatever goes wrong with it goes no further than its report. */
export async function checkItem(item: Item, checker: Checker, settings: CheckSettings): Promise<Report> {
  const began = performance.now();
  const elapsed = (): number => Math.round(100 * (performance.now() - began)) / 100;
  const messages: string[] = [];
  try {
    const [puzzle, left] = await checker.read(item, messages);
    // People are shown two solutions of an ambiguous puzzle, however few they asked to have counted.
    const maxSolutions = Math.max(settings.maxSolutions, settings.json ? 1 : 2);
    const [checked, forDrawing] = searchWithin(left, () =>
      watched(puzzle, left.timeout, () =>
        checkWith(checker, puzzle, { ...left, maxSolutions, explain: settings.explain }),
      ),
    );
    if (!checked) warner(item, messages)(NO_RETURN);
    const result = checked ?? { type: puzzle.type.name, ...undecided('time') };
    const { drawingOf, explainingOf } = checker;
    const wording = { ...settings, explainingOf, display: { ...settings.display, drawingOf } };
    const output = settings.json
      ? `${JSON.stringify({ file: item.file, index: item.index, ...result, ms: elapsed() })}\n`
      : describe(item, puzzle, result, wording, forDrawing);
    return { status: statusOf(result), output, messages };
  } catch (error) {
    return failureReport(item, error, checker.reader, settings, elapsed());
  }
}
