import { OutOfBudget } from '../base/budget.ts';
import { InputError } from '../base/errors.ts';
import { listed, quote } from '../base/words.ts';
import { Meter } from '../host/meter.ts';
import type { BudgetOptions } from '../workshop/budget.ts';
import { FORMATS, type Format, format } from '../workshop/documents.ts';
import { openReader } from './open-reader.ts';
import { budgetOf, deliver, STATUS } from './output.ts';
import { located, type ReadingFlags, warner } from './reading.ts';

export interface ConvertFlags extends ReadingFlags, Required<BudgetOptions> {
  readonly to: string;
  readonly solution?: boolean;
  readonly answerCheck: boolean;
  readonly excludeSolution?: boolean;
}

function formatNamed(name: string): Format {
  const simple = name.toLowerCase().replace(/[.+]/g, '');
  const found = FORMATS.find((known) => known === simple);
  if (found) return found;
  throw new InputError(`there is no format ${quote(name)}; use ${listed(FORMATS, 'or')}`);
}

export async function runConvert(inputs: readonly string[], flags: ConvertFlags): Promise<void> {
  const to = formatNamed(flags.to);
  const { solution, answerCheck, excludeSolution } = flags;
  if (solution && to !== 'pzprv3') throw new InputError('--solution applies only to --to pzprv3');
  if (!answerCheck && to !== 'penpa') throw new InputError('--no-answer-check applies only to --to penpa');
  if (excludeSolution && to !== 'dimacs') throw new InputError('--exclude-solution applies only to --to dimacs');
  const reader = await openReader(flags);
  const items = await reader.items(inputs);
  if (to === 'dimacs' && items.length > 1)
    throw new InputError(`a DIMACS file holds one puzzle, and there are ${items.length}; convert each by itself`);
  let divider = '';
  for (const item of items) {
    const messages: string[] = [];
    let isRead = false;
    try {
      const [puzzle, left] = reader.read(item, messages);
      isRead = true;
      const options = { to, solution, answerCheck, excludeSolution, ...left, onWarning: warner(item, messages) };
      const text = new Meter(left).run(() => format(puzzle, options));
      await deliver({ status: STATUS.sound, output: divider + text, messages });
      if (['puzzle', 'pzprv3', 'ascii', 'micromouse'].includes(to)) divider = '---\n';
    } catch (error) {
      if (isRead && error instanceof OutOfBudget) {
        const message = `it cannot be converted within ${budgetOf(error.resource, flags)}`;
        await deliver({ status: STATUS.undecided, output: '', messages: [located(item.file, message, undefined)] });
      } else await deliver(reader.failure(error, item));
    }
  }
}
