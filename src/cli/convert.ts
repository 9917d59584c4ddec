import { InputError } from '../base/errors.ts';
import { listed, quote } from '../base/words.ts';
import { gatherItems } from '../host/inputs.ts';
import type { BudgetOptions } from '../workshop/budget.ts';
import { FORMATS, type Format, format } from '../workshop/documents.ts';
import { deliver, STATUS } from './output.ts';
import { Reader, type ReadingFlags, warner } from './reading.ts';

export interface ConvertFlags extends ReadingFlags, BudgetOptions {
  readonly to: string;
  readonly solution?: boolean;
  readonly answerCheck: boolean;
}

function formatNamed(name: string): Format {
  const simple = name.toLowerCase().replace(/[.+]/g, '');
  const found = FORMATS.find((known) => known === simple);
  if (found) return found;
  throw new InputError(`there is no format ${quote(name)}; use ${listed(FORMATS, 'or')}`);
}

export async function runConvert(inputs: readonly string[], flags: ConvertFlags): Promise<void> {
  const to = formatNamed(flags.to);
  const { solution, answerCheck, timeout, memory } = flags;
  if (solution && to !== 'pzprv3') throw new InputError('--solution applies only to --to pzprv3');
  if (!answerCheck && to !== 'penpa') throw new InputError('--no-answer-check applies only to --to penpa');
  const options = { to, solution, answerCheck, timeout, memory };
  const reader = await Reader.open(flags);
  let divider = '';
  for (const item of await gatherItems(inputs, reader.registry)) {
    const messages: string[] = [];
    try {
      const text = format(reader.read(item, messages), { ...options, onWarning: warner(item, messages) });
      await deliver({ status: STATUS.sound, output: divider + text, messages });
      if (to === 'puzzle' || to === 'pzprv3') divider = '---\n';
    } catch (error) {
      await deliver({ status: STATUS.badInput, output: '', messages: [reader.complaint(error, item)] });
    }
  }
}
