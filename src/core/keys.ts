import { InputError, type Position, RuleError } from '../base/errors.ts';
import { formatPoint, type Point, parsePoint, type Size } from '../base/grid.ts';
import { listOf } from '../base/lists.ts';
import type { Span } from '../base/text/lines.ts';
import { listed, plain, quote } from '../base/words.ts';
import { EMPTY, type GroupForm, symbolToken, type Token } from './token.ts';

/** A key whose value is on its own line. */
export interface ValueKey<Value = unknown> {
  readonly layout: 'value';
  readonly looks: string;
  readonly means: string;
  /** Throws an `InputError` that says what would be right; the parser adds the place. */
  read(text: string, size: Size): Value;
  write(value: Value): string;
  /** The value in a maze that does not set the key. */
  readonly fallback?: Value;
  /** @internal All that it may be, if that is a few words. */
  readonly words?: readonly string[];
  /** @internal A value in a solver's words, for a heading or the name of a goal. */
  phrase?(value: Value): string;
  /** @internal False if it leaves the rules as they are. With `always`, a heading names even its fallback. */
  readonly isVariant?: false | 'always';
}

export type KeyWithFallback<Value> = ValueKey<Value> & { readonly fallback: Value };

/** A block with a token for each cell. */
export interface GridKey {
  readonly layout: 'grid';
  readonly means: string;
  readonly tokens: readonly Token[];
  readonly required?: boolean;
  /** A token for each corner of a cell instead, so one more row and column. */
  readonly spans?: 'corners';
  /** No cell may be empty. */
  readonly full?: boolean;
  /** @internal The length of each of so many rows, given the text of other keys. Undefined for a rectangle. */
  widths?(rows: number, textOf: (key: string) => string): readonly number[] | undefined;
}

/** A block with nodes at even positions and edges between them. */
export interface LatticeKey {
  readonly layout: 'lattice';
  readonly means: string;
  readonly nodes: readonly Token[];
  readonly edges: readonly Token[];
  /** What may stand between four nodes. */
  readonly faces?: readonly Token[];
  /** Whether the size of the board counts the nodes, or as by default the cells whose corners they are. */
  readonly spans?: 'nodes' | 'cells';
}

/** A token for each column, or for each row. It is written after its key, and kept as a block of one row. */
export interface MarginKey {
  readonly layout: 'margin';
  readonly means: string;
  readonly along: 'rows' | 'columns';
  readonly tokens: readonly Token[];
}

/** A block in which each row is a token and then some cells, such as `7 r1c1 r1c2`. A line has only its cells. */
export interface GroupsKey {
  readonly layout: 'groups';
  readonly group?: GroupForm | undefined;
  readonly means: string;
  readonly tokens: readonly Token[];
}

/** A block with rows of words, which the type makes sense of. */
export interface WordsKey {
  readonly layout: 'words';
  readonly means: string;
}

/** A block that may be too large to hold as tokens. Its type reads it from its lines. */
export interface RawKey {
  readonly layout: 'raw';
  readonly means: string;
  /** Whether a line begins this block even without its key, and so tells the type too. */
  opens?(line: string): boolean;
}

/** The lines under such a key, blank ones included. */
export interface RawBlock {
  readonly label: Span;
  readonly lines: readonly string[];
  /** The file is a spreadsheet's export with tabs. */
  readonly tabbed: boolean;
  /** The rows are a whole file from another program, with no key above them. */
  readonly isBare?: boolean;
  locate(line: number, index: number): Position;
}

/** A puzzle in which no block shows the size of the board gets this one, blank. */
interface BoardBlock {
  readonly isBoard?: true;
}

export type Key = ValueKey | ((GridKey | LatticeKey | MarginKey) & BoardBlock) | GroupsKey | WordsKey | RawKey;

/** Whether a block has a row for each of any number of things, and so tells nothing of the board's size. */
export const isList = ({ layout }: Key): boolean => layout === 'words' || layout === 'groups';

/** All that may stand in a block. */
export function tokensOf(key: Key): readonly Token[] {
  if (key.layout === 'lattice') return [...key.nodes, ...key.edges, ...(key.faces ?? [])];
  return 'tokens' in key ? key.tokens : [];
}

/** A block with nothing in it yet. One that lists things has no rows. */
export function blankBlock(key: Key, size: Size): string[][] {
  const blank = (rows: number, columns: number): string[][] => listOf(rows, () => Array<string>(columns).fill(EMPTY));
  if (key.layout === 'margin') return blank(1, size[key.along]);
  if (key.layout === 'grid') return key.spans ? blank(size.rows + 1, size.columns + 1) : blank(size.rows, size.columns);
  if (key.layout !== 'lattice') return [];
  const odd = key.spans === 'nodes' ? -1 : 1;
  return blank(2 * size.rows + odd, 2 * size.columns + odd).map((texts, row) =>
    texts.map((text, column) => (row % 2 === 0 && column % 2 === 0 ? key.nodes[0].looks : text)),
  );
}

export const withFallback = <Value>(key: ValueKey<Value>, fallback: Value): KeyWithFallback<Value> => ({
  ...key,
  fallback,
});

/** @internal A key that changes the rules, whose sentences work its value in. */
export const variantKey = <Own extends ValueKey>(
  key: Own,
  phrase: (value: ReturnType<Own['read']>) => string,
  isVariant?: 'always',
): Own => ({ ...key, phrase, isVariant });

/** @internal A key that leaves the rules as they are. Without a phrase, solvers never hear of it. */
export const boardKey = <Own extends ValueKey>(key: Own, phrase?: (value: ReturnType<Own['read']>) => string): Own => ({
  ...key,
  phrase,
  isVariant: false,
});

export function valueKey<Value>(
  looks: string,
  means: string,
  read: (text: string, size: Size) => Value | undefined,
  write: (value: Value) => string = String,
): ValueKey<Value> {
  return {
    layout: 'value',
    looks,
    means,
    write,
    read(text, size) {
      const value = read(plain(text), size);
      if (value === undefined) throw new InputError(`${quote(text)} should be ${looks}`);
      return value;
    },
  };
}

const SWITCH = new Map([
  ['yes', true],
  ['true', true],
  ['no', false],
  ['false', false],
]);

export function yesOrNo(means: string): ValueKey<boolean> {
  const key = valueKey(
    'yes or no',
    means,
    (text) => SWITCH.get(text.toLowerCase()),
    (value) => (value ? 'yes' : 'no'),
  );
  return { ...key, words: ['no', 'yes'] };
}

export function wholeNumber(means: string, least = 0, most = Number.POSITIVE_INFINITY): ValueKey<number> {
  return valueKey(`a whole number from ${least}${Number.isFinite(most) ? ` to ${most}` : ''}`, means, (text) =>
    /^\d{1,9}$/.test(text) && Number(text) >= least && Number(text) <= most ? Number(text) : undefined,
  );
}

/** One of some words. A maze that does not set it has the first. */
export function choice<Word extends string>(means: string, ...words: Word[]): KeyWithFallback<Word> {
  if (words.length < 2) throw new RuleError("write choice('what the key means', 'one word', 'another')");
  const key = valueKey(listed(words, 'or'), means, (text) =>
    words.find((word) => word.toLowerCase() === text.toLowerCase()),
  );
  return withFallback({ ...key, words }, words[0]);
}

/** A key that lists places, each of which must lie on the board. */
function placesKey<Item>(
  looks: string,
  means: string,
  readItem: (text: string) => [item: Item, corner: Point] | undefined,
  writeItem: (item: Item) => string,
): ValueKey<Item[]> {
  const readOne = (text: string, { rows, columns }: Size): Item => {
    const found = readItem(text);
    if (!found) throw new InputError(`${quote(text)} does not belong here; write ${looks}`);
    const [item, [row, column]] = found;
    if (row >= 0 && column >= 0 && row < rows && column < columns) return item;
    throw new InputError(
      `${quote(text)} is off the board, which runs from r1c1 to ${formatPoint([rows - 1, columns - 1])}`,
    );
  };
  return valueKey(
    looks,
    means,
    (text, size) => (text.match(/[^\s,;]+/g) ?? []).map((word) => readOne(word, size)),
    (items) => items.map(writeItem).join(' '),
  );
}

export function cellList(means: string): ValueKey<Point[]> {
  const readCell = (text: string): [Point, Point] | undefined => {
    const point = parsePoint(text);
    return point && [point, point];
  };
  return placesKey('cells, such as r1c2 r3c4', means, readCell, formatPoint);
}

export interface Line {
  readonly isRow: boolean;
  readonly index: number;
}

export function lineList(means: string): ValueKey<Line[]> {
  const readLine = (text: string): [Line, Point] | undefined => {
    if (!/^[rc]\d{1,9}$/i.test(text)) return undefined;
    const line = { isRow: /^r/i.test(text), index: Number(text.slice(1)) - 1 };
    return [line, line.isRow ? [line.index, 0] : [0, line.index]];
  };
  const writeLine = ({ isRow, index }: Line): string => `${isRow ? 'r' : 'c'}${index + 1}`;
  return placesKey('rows and columns, such as r3 c5', means, readLine, writeLine);
}

export function wallsKey(means: string): LatticeKey {
  return {
    layout: 'lattice',
    means,
    nodes: [symbolToken('o', 'a corner'), symbolToken('+', 'a corner')],
    edges: [symbolToken('-', 'a wall'), symbolToken('|', 'a wall')],
  };
}
