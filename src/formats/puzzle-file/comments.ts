// Which lines of a puzzle file are comments. That depends on where they stand, since # and / are tokens too.
import { isComment, type Span, soleField } from '../../base/text/lines.ts';
import type { Key } from '../../core/keys.ts';
import type { PuzzleType } from '../../core/puzzle-type.ts';
import { spell } from '../../core/token.ts';
import { asKeyLine } from './key-lines.ts';

export const isCommentOutsideBlock = ({ text }: Span): boolean => /^[\s,;]*"?(\/\/|#)/.test(text);

/** A row such as `//3=`, written without spaces. Names are left out, since they would take any comment for a row. */
function isCompactRow(text: string, block: Key | undefined): boolean {
  const tokens = block?.layout === 'grid' ? block.tokens.filter(({ verbatim }) => !verbatim) : [];
  for (const character of text) if (character !== '.' && spell(tokens, character) === undefined) return false;
  return true;
}

/**
 * `block` is undefined among free text. A `#` is a comment here only before one of the type's own keys: a block runs up
 * to the next key, so a key that is commented out is often inside one.
 */
export function isCommentInBlock(line: Span, type: PuzzleType | undefined, block?: Key): boolean {
  if (isComment(line)) return true;
  const mark = /^[\s,;]*"?(?:(\/\/)|#+)/.exec(line.text);
  if (!mark) return false;
  if (mark[1]) {
    // A quoted name that begins a row is still in its quotes.
    const { text } = soleField(line);
    return text.startsWith('//') && !isCompactRow(text, block);
  }
  const key = asKeyLine({ ...line, text: line.text.slice(mark[0].length) });
  return key !== undefined && type !== undefined && Object.hasOwn(type.keys, key.name);
}

/** A spreadsheet's field may have several lines, and each needs a mark of its own in a file. */
export const commentLines = (text: string): string[] =>
  text.split('\n').map((line, index) => (index === 0 ? line : `// ${line}`.trimEnd()));
