import { messageOf } from '../base/errors.ts';
import { printable } from '../base/words.ts';

/** An error's message, safe for a terminal. Only a drawing that is ours keeps its line breaks. */
export function errorText(error: unknown): string {
  // The other commands are bundled apart from main.ts, so their class `Disagreement` is another.
  const isDrawing = error instanceof Error && 'drawing' in error;
  const lines = isDrawing ? error.message.split('\n') : [messageOf(error)];
  return lines.map(printable).join('\n');
}
