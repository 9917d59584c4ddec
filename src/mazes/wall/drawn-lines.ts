import { pace } from '../../base/pace.ts';
import { slice, unquoted, withoutTrailingSeparators } from '../../base/text/lines.ts';
import type { RawBlock } from '../../core/keys.ts';

export interface DrawnLine {
  readonly text: string;
  /** Its index in the block, and where its text begins. */
  readonly line: number;
  readonly index: number;
}

/**
 * The lines of a drawing in which spaces count, without blank ones and the indentation that they share. Each may be one
 * field of a spreadsheet.
 */
export function drawnLines(block: RawBlock): DrawnLine[] {
  const lines = block.lines.flatMap((written, line) => {
    pace();
    const whole = withoutTrailingSeparators({ text: written.replaceAll('\u00a0', ' '), line, column: 0 });
    const lead = /^[\s,;]*(?=")|^[\s,;]*[,;\t]/.exec(whole.text)?.[0].length ?? 0;
    const { text, column } = unquoted(slice(whole, lead));
    return /\S/.test(text) ? { text: text.trimEnd(), line, index: column } : [];
  });
  const indent = lines.reduce((least, { text }) => Math.min(least, text.search(/\S/)), Number.POSITIVE_INFINITY);
  return lines.map(({ text, line, index }) => ({ text: text.slice(indent), line, index: index + indent }));
}
