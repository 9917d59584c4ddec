// The lines of three backticks that come along when a puzzle is copied from Markdown or from a chat.
import { InputError } from '../../base/errors.ts';
import { linesOf, type Span, trimmed } from '../../base/text/lines.ts';
import { asKeyLine } from './key-lines.ts';

const FENCE = '```';

export const isFence = ({ text }: Span): boolean => /^`{3,} ?[\w-]*$/.test(text.trim());

/** Whether a whole file stands between fences. In any other, they may be part of its notes. */
export const isFenced = (text: string): boolean => text.trimStart().startsWith(FENCE) && text.trimEnd().endsWith(FENCE);

/** For a source that cannot be read: the error for a fence above its keys, which is then the likely cause. */
export function strayFence(source: string, first: number): InputError | undefined {
  if (!source.includes(FENCE)) return undefined;
  for (const line of linesOf(source, first)) {
    if (asKeyLine(line)) break;
    if (isFence(line))
      return new InputError(`${FENCE} is a Markdown fence; keep only the lines between the two fences`, trimmed(line));
  }
  return undefined;
}
