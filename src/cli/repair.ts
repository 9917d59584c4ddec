import { InputError } from '../base/errors.ts';
import { plural, printable } from '../base/words.ts';
import type { Change } from '../core/making.ts';
import type { Puzzle } from '../core/puzzle-type.ts';
import { readBytes } from '../host/files.ts';
import { contentOf } from '../host/inputs.ts';
import { mostBytes, readWithin } from '../host/meter.ts';
import { loadOwnTypes } from '../host/own-rules.ts';
import { NO_RETURN, watched } from '../host/watchdog.ts';
import type { BudgetOptions } from '../workshop/budget.ts';
import { type ParseOptions, parse } from '../workshop/documents.ts';
import { type RepairOptions, type RepairResult, repair } from '../workshop/repair.ts';
import { openReader } from './open-reader.ts';
import {
  budgetOf,
  type Destination,
  deliver,
  emit,
  requireFree,
  requireTextName,
  STATUS,
  type Status,
} from './output.ts';
import { located, type ReadingFlags } from './reading.ts';

export interface RepairFlags extends ReadingFlags, Required<BudgetOptions> {
  readonly keep?: string;
  readonly all?: boolean;
  readonly output?: string;
  readonly force?: boolean;
}

function inWords({ name, from, to }: Change): string {
  if (from === '') return printable(`${name}: add ${to}`);
  return printable(
    to === ''
      ? `${name}: remove ${/^[-<>]$/.test(from) && name.includes('-') ? 'the edge' : from}`
      : `${name}: ${from} to ${to}`,
  );
}

function describe(
  { outcome, changes, keys = {}, singles, exhausted }: RepairResult,
  flags: RepairFlags,
): [Status, string[]] {
  const budget = budgetOf(exhausted, flags);
  if (outcome === 'sound') return [STATUS.sound, ['it is sound already, and nothing is changed']];
  if (outcome === 'failed') return [STATUS.flawed, ['no repair was found among the places that may change']];
  if (outcome === 'undecided') return [STATUS.undecided, [`no repair was found within ${budget}`]];
  const lines = [
    `repaired with ${plural(changes.length, 'change')} to the board`,
    ...changes.map((change) => `  ${inWords(change)}`),
    ...Object.entries(keys).flatMap(([name, value]) =>
      value.split('\n').map((line) => `  now ${name}: ${printable(line)}`),
    ),
  ];
  if (!singles) return [STATUS.sound, lines];
  const heading = `${plural(singles.length, 'single change')} would mend it${exhausted ? `, of those tried within ${budget}` : ''}`;
  return [
    exhausted ? STATUS.undecided : STATUS.sound,
    [...lines, heading, ...singles.map((change) => `  ${inWords(change)}`)],
  ];
}

/** The same repair may be run twice. Only its result shows that, but most other files can be refused before the search. */
async function mayBeRepairOf(puzzle: Puzzle, path: string, options: ParseOptions): Promise<boolean> {
  const outlineOf = ({ type, rows, columns, keys }: Puzzle): string =>
    JSON.stringify([type.name, rows, columns, keys.title]);
  try {
    return outlineOf(parse(await readBytes(path), options)) === outlineOf(puzzle);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

export async function runRepair(input: string, flags: RepairFlags): Promise<void> {
  const { rules = [], output, keep: answer } = flags;
  if (input === '-' && answer === '-') throw new InputError('the puzzle and the answer cannot both be standard input');
  requireTextName(output);
  const reader = await openReader(flags);
  const messages: string[] = [];
  const complain = (error: unknown, file: string, isRead: boolean): Promise<void> => {
    const item = {
      file,
      index: 0,
      hasSiblings: false,
      ...(isRead ? { source: { text: '', line: 1 } } : { problem: '' }),
    };
    return deliver(reader.failure(error, item));
  };
  let reading: string | undefined = input;
  let content: string | Uint8Array;
  let options: RepairOptions;
  let puzzle: Puzzle;
  try {
    content = await contentOf(input, flags);
    reading = answer;
    const keep = answer === undefined ? undefined : await readBytes(answer, mostBytes(flags));
    reading = undefined;
    options = { ...flags, keep, types: await loadOwnTypes(rules) };
    const [read, left] = readWithin(flags, () => parse(content, options));
    puzzle = read;
    options = { ...options, ...left };
  } catch (error) {
    return complain(error, reading ?? input, reading === undefined);
  }
  const destination: Destination = {
    path: output,
    inputs: [...rules, answer ?? []].flat(),
    original: input,
    force: flags.force === true,
    isEarlier: async (path, draft) =>
      draft === undefined && mayBeRepairOf(puzzle, path, { types: options.types, type: flags.type }),
  };
  await requireFree(destination);
  let pieces: (string | Uint8Array)[] = [];
  try {
    const onWarning = (message: string): void => void messages.push(located(input, `warning: ${message}`, undefined));
    const result = watched(puzzle, flags.timeout, () => repair(content, { ...options, onWarning }));
    const [status, [first, ...rest]] = result ? describe(result, flags) : [STATUS.undecided, [NO_RETURN]];
    if (result?.outcome === 'sound' || result?.outcome === 'repaired')
      pieces = [result.outcome === 'sound' ? content : result.text];
    await deliver({ status, output: '', messages: [...messages, located(input, first, undefined), ...rest] });
  } catch (error) {
    return complain(error, error instanceof Error && error.cause === 'keep' ? (answer ?? input) : input, true);
  }
  if (pieces.length > 0) await emit(pieces, destination);
}
