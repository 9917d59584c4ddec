import { formatSize } from '../../base/grid.ts';
import { isList } from '../../core/keys.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { LIST_SIGN } from '../../core/token.ts';
import { PROSE_KEYS } from '../free-text.ts';
import { opensLikeChange } from './changes.ts';
import { isCommentInBlock } from './comments.ts';
import { asKeyLine, endsProse } from './key-lines.ts';
import { findTypo, sizeTest, valueTestsOf } from './mistyped-keys.ts';

/** Quotes a name that would otherwise read as several tokens, a key or a comment. */
const field = (token: string): string =>
  /[\s,;"]|^\/\/|^#.*[:：]|^---$/.test(token) ? `"${token.replaceAll('"', '""')}"` : token;

export function formatRows(rows: readonly (readonly string[])[], areWords: boolean): string[] {
  if (areWords) return rows.map((row) => row.map(field).join(' '));
  const fields = rows.map((row) => row.map(field));
  const width = fields.reduce((most, row) => Math.max(most, ...row.map((token) => token.length)), 0);
  // Without a separator, each character would be a token.
  const ending = fields[0].length === 1 && width > 1 ? ',' : '';
  return fields.map(
    (row) =>
      row
        .map((token) => token.padEnd(Math.min(width, 8)))
        .join(' ')
        .trimEnd() + ending,
  );
}

/** Whether these lines of free text, as a block, would be refused for a mistyped key. */
function hasTypo(lines: readonly string[], puzzle: Puzzle): boolean {
  const isSet = (name: string): boolean => name in puzzle.keys || name in puzzle.blocks;
  return findTypo(lines, new Map([...valueTestsOf(puzzle.type, isSet), ...sizeTest(puzzle)])) !== undefined;
}

function formatKey(name: string, value: string, puzzle: Puzzle): string[] {
  const { type } = puzzle;
  if (!value.includes('\n')) return [`${name}: ${value}`.trimEnd()];
  const lines = value.split('\n');
  if (name === 'also') return lines.map((line) => `also: ${line}`);
  const wouldEndBlock = (text: string): boolean => {
    const line = { text, line: 0, column: 0 };
    const key = asKeyLine(line);
    return (
      isCommentInBlock(line, type) ||
      text.trim() === '---' ||
      opensLikeChange(text) ||
      (key !== undefined && (!PROSE_KEYS.includes(name) || endsProse(key, type)))
    );
  };
  const needsQuotes = lines.some(wouldEndBlock) || hasTypo(lines, puzzle);
  return needsQuotes ? [`${name}:,"${value.replaceAll('"', '""')}"`] : [`${name}:`, ...lines];
}

/** Whether its blocks show only the number of rows or only that of columns, as a lone margin does. */
function hasOneAxis({ type, blocks }: Puzzle): boolean {
  const keys = Object.keys(blocks).flatMap((name) => type.keys[name] ?? []);
  const axes = new Set(keys.filter((key) => !isList(key)).map((key) => (key.layout === 'margin' ? key.along : 'both')));
  return axes.size === 1 && !axes.has('both');
}

/** The clean text of a puzzle file, in pieces that can be written as they come. */
export function* puzzleFileInPieces(puzzle: Puzzle): Generator<string> {
  const { type, blocks, comments = [] } = puzzle;
  // These say what the type is, so they stand right under it.
  const inOrder = { ...type.variant?.changes, ...puzzle.keys };
  const keys = Object.entries(inOrder).flatMap(([name, value]) => formatKey(name, value, puzzle));
  if (hasOneAxis(puzzle)) keys.push(`size: ${formatSize(puzzle)}`);
  yield `${[...comments, `type: ${type.name}`, ...keys].join('\n')}\n`;
  if (type.writeRaw) return yield* type.writeRaw(puzzle);
  for (const [name, key] of Object.entries(type.keys)) {
    if (!blocks[name]) continue;
    if (key.layout === 'margin' && key.tokens.some((token) => token.isList)) {
      const [clues] = blocks[name];
      // A lone line of numbers would be read as a clue each.
      const lines = clues.length > 1 ? clues.map((clue) => clue.replaceAll(LIST_SIGN, ' ')) : clues;
      yield `${name}:\n${lines.join('\n')}\n`;
      continue;
    }
    const rows = formatRows(blocks[name], isList(key));
    yield `${[`${name}:`].concat(rows).join(key.layout === 'margin' ? ' ' : '\n')}\n`;
  }
}

/** One line of JSON: the type, the size, and each key and block under its own name. */
export function formatJson({ type, rows, columns, keys, blocks }: Puzzle): string {
  const size = rows > 0 ? [rows, columns] : undefined;
  return `${JSON.stringify({ type: type.name, size, ...keys, also: keys.also?.split('\n'), ...blocks })}\n`;
}
