import { extname } from 'node:path';
import { InputError } from '../base/errors.ts';
import { quote } from '../base/words.ts';
import type { Puzzle, Solution } from '../families/puzzle-type.ts';
import { watched } from '../host/watchdog.ts';
import type { BudgetOptions } from '../workshop/budget.ts';
import { check } from '../workshop/check.ts';
import { renderInPieces } from '../workshop/render.ts';
import { budgetOf, deliver, emit, type Report, STATUS } from './output.ts';
import { located, Reader, type ReadingFlags } from './reading.ts';

export interface RenderFlags extends ReadingFlags, Required<BudgetOptions> {
  readonly solution?: boolean;
  readonly format?: string;
  readonly output?: string;
}

const PLANNED = ['svg', 'png', 'pdf'];

function requireText({ format, output = '' }: RenderFlags): void {
  const extension = extname(output).slice(1).toLowerCase();
  const wanted = format?.toLowerCase() ?? (PLANNED.includes(extension) ? extension : 'text');
  if (wanted === 'text') return;
  throw new InputError(
    `${PLANNED.includes(wanted) ? `${wanted} is not available yet` : `there is no format ${quote(wanted)}`}; use text`,
  );
}

/** A solution to draw, and what is to be said if it is not the only one. */
function solve(puzzle: Puzzle, flags: RenderFlags): [Solution | undefined, Report['status'], string?] {
  const result = watched(puzzle, flags.timeout, () => check({ ...puzzle, goals: undefined }, flags));
  const solution = result?.solutions[0];
  if (result?.verdict === 'none') return [undefined, STATUS.flawed, 'there is no solution to draw'];
  if (!solution)
    return [
      undefined,
      STATUS.undecided,
      `no solution was found within ${budgetOf(result?.exhausted ?? 'time', flags)}`,
    ];
  return [
    solution,
    STATUS.sound,
    result.verdict === 'multiple' ? 'warning: this is one of several solutions' : undefined,
  ];
}

export async function runRender(input: string, flags: RenderFlags): Promise<void> {
  requireText(flags);
  const reader = await Reader.open(flags);
  const item = await reader.soleItem(input, 'render');
  const messages: string[] = [];
  let pieces: Iterable<string> | undefined;
  try {
    const puzzle = reader.read(item, messages);
    const [solution, status = STATUS.sound, message] = flags.solution ? solve(puzzle, flags) : [];
    if (message) messages.push(located(item.file, message, undefined));
    if (status === STATUS.sound) pieces = renderInPieces(puzzle, { solution });
    await deliver({ status, output: '', messages });
  } catch (error) {
    await deliver({ status: STATUS.badInput, output: '', messages: [reader.complaint(error, item)] });
  }
  if (pieces) await emit(pieces, flags.output, [item.file, ...(flags.rules ?? [])]);
}
