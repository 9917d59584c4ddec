import { closingQuote, type Line, linesOf, withoutEmptyQuotes } from '../base/text/lines.ts';

/** A quoted field that is the value after a key's field, or that is the first on its line. */
const OPENING = /^[\s,;]*(?:("?[\w-]+:"?[\t,;])"|")/;

/** Where the line ends if it opens a quoted field that runs on over line breaks. */
function endOfLongField(text: string, line: Line): number | undefined {
  const opening = line.text.includes('"') ? OPENING.exec(line.text) : null;
  if (!opening || closingQuote(line.text, opening[0].length - 1) >= 0) return undefined;
  const closing = closingQuote(text, line.offset + Number(text[line.offset] === '\ufeff') + opening[0].length - 1);
  // A quote in ordinary prose is not followed by the end of a field.
  if (closing < 0 || !(opening[1] ? /^[\t,;\r\n]?$/ : /^[\t,;]$/).test(text.charAt(closing + 1))) return undefined;
  return closing + text.slice(closing).search(/[\r\n]|$/);
}

/** The lines of a puzzle file, where a spreadsheet's quoted field stays in one even if it has line breaks. */
export function* recordsOf(text: string, firstLine = 1): Generator<Line> {
  let resumeAt = 0;
  for (const line of linesOf(text, firstLine)) {
    if (line.offset < resumeAt) continue;
    const end = endOfLongField(text, line);
    if (end === undefined) yield line;
    else {
      resumeAt = end;
      yield {
        ...line,
        text: withoutEmptyQuotes(
          text
            .slice(line.offset, end)
            .replace(/^\ufeff/, '')
            .replace(/\r\n?/g, '\n'),
        ),
      };
    }
  }
}
