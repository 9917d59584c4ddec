import { basename } from 'node:path';
import { listed } from '../base/words.ts';
import { isLink } from '../host/inputs.ts';
import { searchWithin } from '../host/meter.ts';
import { NO_RETURN, watched } from '../host/watchdog.ts';
import type { Piece } from '../publish/collection.ts';
import type { BudgetOptions } from '../workshop/budget.ts';
import { check } from '../workshop/check.ts';
import type { CheckResult, Flaw } from '../workshop/verdict.ts';
import { budgetOf, deliver, STATUS, type Status } from './output.ts';
import { startProgress } from './progress.ts';
import { located, type Reader } from './reading.ts';

const FLAWS: Readonly<Record<Flaw, string>> = {
  none: 'no solution',
  multiple: 'several solutions',
  'short-cut': 'a short cut',
  'intended-too-short': 'no route as short as is intended',
  'intended-illegal': 'an intended route that breaks a rule',
  also: 'a flaw in a further goal',
};

export interface Gathered {
  /** Undefined if any is not fit to publish, which has then been said. */
  readonly pieces: Piece[] | undefined;
  /** Each was read and checked, so only flaws and open verdicts can be in the way. */
  readonly canBeForced: boolean;
  readonly files: readonly string[];
  /** What they all have left for being drawn. */
  readonly secondsLeft: number;
}

function objection(
  { sound, flaws, ties, exhausted }: CheckResult,
  budget: Required<BudgetOptions>,
): [Status, string] | undefined {
  if (sound === undefined)
    return [STATUS.undecided, `this puzzle is undecided within ${budgetOf(exhausted ?? 'time', budget)}`];
  if (sound) return undefined;
  const areLocal = flaws.includes('multiple') && ties?.local;
  const advice = areLocal ? '; its shortest routes differ only by local swaps, which "ties: allowed" accepts' : '';
  return [STATUS.flawed, `this puzzle has ${listed(flaws.map((flaw) => FLAWS[flaw]))}${advice}`];
}

/** Reads and checks the puzzles that are to be published. With `isForced`, a flaw is only a warning. */
export async function gatherSound(
  inputs: readonly string[],
  reader: Reader,
  budget: Required<BudgetOptions>,
  isForced: boolean,
): Promise<Gathered> {
  const items = await reader.items(inputs);
  const progress = await startProgress(items.length);
  const pieces: Piece[] = [];
  let secondsLeft = 0;
  let checked = 0;
  for (const item of items) {
    const { file, index, hasSiblings } = item;
    const messages: string[] = [];
    let status: Status = STATUS.sound;
    try {
      const [puzzle, left] = reader.read(item, messages);
      const [result, forDrawing] = searchWithin(left, () => watched(puzzle, left.timeout, () => check(puzzle, left)));
      secondsLeft += forDrawing.timeout;
      if (result) checked++;
      const [refusalStatus, words] = result ? (objection(result, budget) ?? []) : [STATUS.undecided, NO_RETURN];
      const position = hasSiblings && 'source' in item ? { line: item.source.line, column: 1 } : undefined;
      if (refusalStatus !== undefined && !(isForced && result)) status = refusalStatus;
      if (words) messages.push(located(file, status === STATUS.sound ? `warning: ${words}` : words, position));
      const isFile = file !== '-' && !isLink(file);
      const stem = isFile ? basename(file).replace(/\.\w+$/, '') + (hasSiblings ? `-${index + 1}` : '') : undefined;
      if (result && status === STATUS.sound)
        pieces.push({ puzzle, result, stem, file: isFile ? file : undefined, hasSiblings });
    } catch (error) {
      const failure = reader.failure(error, item);
      status = failure.status;
      messages.push(...failure.messages);
    }
    if (messages.length > 0) progress.hide();
    await deliver({ status, output: '', messages });
    if (messages.length > 0) progress.show();
    progress.advance(1);
  }
  progress.hide();
  return {
    pieces: pieces.length === items.length ? pieces : undefined,
    canBeForced: checked === items.length,
    files: [...new Set(items.map(({ file }) => file))],
    secondsLeft,
  };
}
