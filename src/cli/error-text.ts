import { Disagreement, messageOf } from '../base/errors.ts';
import { printable } from '../base/words.ts';

/** An error's message, safe for a terminal. Only a drawing that is ours keeps its line breaks. */
export function errorText(error: unknown): string {
  const lines = error instanceof Disagreement ? error.message.split('\n') : [messageOf(error)];
  return lines.map(printable).join('\n');
}
