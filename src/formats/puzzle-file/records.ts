import { closingQuote, type Line, LineReader, withoutEmptyQuotes } from '../../base/text/lines.ts';

/** A quoted field that is the value after a key's field, or that is the first on its line. */
const OPENING = /^[\s,;]*(?:("?[\w-]+:"?[\t,;])"|")/;

/** Where the line ends if it opens a quoted field that runs on over line breaks. */
function endOfLongField(text: string, line: Line): number | undefined {
  const opening = OPENING.exec(line.text);
  if (!opening || closingQuote(line.text, opening[0].length - 1) >= 0) return undefined;
  const closing = closingQuote(text, line.offset + Number(text[line.offset] === '\ufeff') + opening[0].length - 1);
  // A quote in ordinary prose is not followed by the end of a field.
  if (closing < 0 || !(opening[1] ? /^[\t,;\r\n]?$/ : /^[\t,;]$/).test(text.charAt(closing + 1))) return undefined;
  return closing + text.slice(closing).search(/[\r\n]|$/);
}

/** Takes the lines of a puzzle file in turn, where a spreadsheet's quoted field stays in one even if it has line breaks. */
export class RecordReader extends LineReader {
  override read(): Line | undefined {
    const line = super.read();
    const end = line && this.hadQuote ? endOfLongField(this.text, line) : undefined;
    if (!line || end === undefined) return line;
    while (this.offset < end) super.read();
    const field = this.text.slice(line.offset, end).replace(/^\ufeff/, '');
    return { ...line, text: withoutEmptyQuotes(field.replace(/\r\n?/g, '\n')) };
  }
}
