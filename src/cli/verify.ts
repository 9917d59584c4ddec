import { OutOfBudget } from '../base/budget.ts';
import { InputError, RuleError } from '../base/errors.ts';
import type { Puzzle } from '../core/puzzle-type.ts';
import { readBytes } from '../host/files.ts';
import { mostBytes, searchWithin } from '../host/meter.ts';
import { NO_RETURN, watched } from '../host/watchdog.ts';
import { drawingOf } from '../workshop/abilities/drawing.ts';
import type { BudgetOptions } from '../workshop/budget.ts';
import { judge, type VerifyResult } from '../workshop/verify.ts';
import { arranged, type BoardDisplay, drawnWithin, drawPicture, isDrawable } from './drawings.ts';
import { listMistakes } from './mistakes.ts';
import { openReader } from './open-reader.ts';
import { budgetOf, currentDisplay, deliver, paint, STATUS } from './output.ts';
import { located, type ReadingFlags } from './reading.ts';

export interface VerifyFlags extends ReadingFlags, Required<BudgetOptions> {
  readonly json?: boolean;
}

function lengthInWords({ length, shortest, shortestLength }: VerifyResult): string {
  if (shortest) return `Its length is ${length}, and no solution is shorter.`;
  if (shortest === undefined)
    return `Its length is ${length}; whether a solution is shorter is undecided within the budget.`;
  return `Its length is ${length}, but ${shortestLength ? `the shortest is ${shortestLength}` : 'a solution is shorter'}.`;
}

function describe(puzzle: Puzzle, { result, picture }: ReturnType<typeof judge>, display: BoardDisplay): string[] {
  if (result.correct) {
    return [
      paint(display, 'green', 'The answer is correct.'),
      ...(result.length === undefined ? [] : [lengthInWords(result)]),
      ...(result.key ? [`Answer key: ${result.key}`] : []),
    ];
  }
  return [
    paint(display, 'red', 'The answer is wrong.'),
    ...listMistakes(result.mistakes, display),
    ...(picture && isDrawable(puzzle, display) ? arranged([drawPicture(picture(), display)], display) : []),
  ];
}

export async function runVerify(puzzleInput: string, answerInput: string, flags: VerifyFlags): Promise<void> {
  if (puzzleInput === '-' && answerInput === '-')
    throw new InputError('the puzzle and the answer cannot both be standard input');
  const reader = await openReader(flags);
  const item = await reader.soleItem(puzzleInput, 'verify');
  const messages: string[] = [];
  let puzzle: Puzzle | undefined;
  let answer: Uint8Array | undefined;
  try {
    const [read, left] = reader.read(item, messages);
    puzzle = read;
    answer = await readBytes(answerInput, mostBytes(flags));
    const judging = judge.bind(undefined, read, answer, left);
    const [judged, forDrawing] = searchWithin(left, () => watched(read, left.timeout, judging));
    if (!judged) throw new RuleError(NO_RETURN);
    const lines = flags.json
      ? [JSON.stringify(judged.result)]
      : drawnWithin(forDrawing, flags, { ...currentDisplay(), drawingOf }, (display) =>
          describe(read, judged, display),
        );
    await deliver({
      status: judged.result.correct ? STATUS.sound : STATUS.flawed,
      output: `${lines.join('\n')}\n`,
      messages,
    });
  } catch (error) {
    if (puzzle && error instanceof OutOfBudget) {
      const message = `undecided, since it cannot be followed within ${budgetOf(error.resource, flags)}`;
      await deliver({ status: STATUS.undecided, output: '', messages: [located(answerInput, message, undefined)] });
    } else if (puzzle && error instanceof InputError) {
      const message = located(answerInput, error.message, answer && error);
      await deliver({ status: STATUS.badInput, output: '', messages: [message] });
    } else await deliver(reader.failure(error, item));
  }
}
