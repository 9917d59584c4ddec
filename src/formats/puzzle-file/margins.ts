// The clues beside the board: a list after the key, or under it.
import { InputError } from '../../base/errors.ts';
import type { Size } from '../../base/grid.ts';
import { after, type Span } from '../../base/text/lines.ts';
import { characters, isBlank, lastFilled, type Row, scanRows } from '../../base/text/rows.ts';
import { plural } from '../../base/words.ts';
import type { MarginKey } from '../../core/keys.ts';
import type { PuzzleType } from '../../core/puzzle-type.ts';
import { limitOf } from '../size-limit.ts';
import type { Section } from './sections.ts';

/** The keys that give the board its number of rows and of columns, for messages. */
export type Sources = Readonly<Record<keyof Size, string>>;

/** The words of each line as one clue. */
function joinedLists(rows: readonly Row[], { along }: MarginKey, label: Span): Row[] {
  return rows.map((row) => {
    const words = row.filter(({ text }) => text !== '');
    // Clues that are stacked above their columns, as on paper, would read as other clues.
    const isStacked = along === 'columns' && lastFilled(row) >= words.length;
    if (isStacked) throw new InputError(`under ${label.text} write the numbers of each column on one line`, words[0]);
    return words.length === 0 ? row : [{ ...words[0], text: words.map(({ text }) => text).join(' ') }];
  });
}

/** Among lists, a blank line may be meant for a row without runs, or for nothing. */
function requireNoGap(lines: readonly Span[], label: Span): void {
  const first = lines.findIndex((line) => !isBlank(line));
  const last = lines.findLastIndex((line) => !isBlank(line));
  const gap = lines.slice(first, last).find(isBlank);
  if (gap) throw new InputError(`this line under ${label.text} is blank; write 0 for an empty line, or remove it`, gap);
}

export class Margin {
  readonly name: string;
  readonly key: MarginKey;
  readonly label: Span;
  private readonly fields: Row;
  /** How many fields there are, up to the last that is not empty. */
  private readonly length: number;

  constructor(name: string, key: MarginKey, { label, lines, tabbed }: Section, type: PuzzleType) {
    const options = { limit: type.largest, tooMany: limitOf(type), tabbed };
    const { rows: written, isDelimited } = scanRows(lines, options);
    const hasLists = key.tokens.some(({ isList }) => isList);
    const isOneToALine = written.filter((row) => lastFilled(row) >= 0).length > 1;
    if (hasLists && isOneToALine) requireNoGap(lines, label);
    const scanned = hasLists && isOneToALine ? joinedLists(written, key, label) : written;
    const rows = scanned.slice(0, scanned.findLastIndex((row) => lastFilled(row) >= 0) + 1);
    const crowded = rows.length > 1 ? rows.find((row) => lastFilled(row) > 0) : undefined;
    if (crowded)
      throw new InputError(`write the clues of ${label.text} all on one line, or each on its own`, crowded[1]);
    const isCompact = !isDelimited && !hasLists && rows.length === 1 && rows[0].length === 1;
    this.name = name;
    this.key = key;
    this.label = label;
    if (isCompact) this.fields = characters(rows[0][0], options);
    else this.fields = rows.length === 1 ? rows[0] : scanned.map(([first]) => first).filter(Boolean);
    this.length = lastFilled(this.fields) + 1;
  }

  get isBlank(): boolean {
    return this.length === 0;
  }

  /** Whether it writes a lack of a clue as an empty field, so that it may have lost some at its end. */
  get isSparse(): boolean {
    return this.fields.slice(0, this.length).some(({ text }) => text === '');
  }

  private get hasDots(): boolean {
    return this.fields.some(({ text }) => text === '.');
  }

  /** Whether it has empty fields that may stand for rows or columns, even if they are only at its end. */
  private get isOpen(): boolean {
    return this.isSparse || (this.fields.length > this.length && !this.hasDots);
  }

  /** Those that show where the board ends, and so how many rows and columns it has, if they do. Most have their way. */
  static sizeOf(margins: readonly Margin[]): (Size & { sources: Sources }) | undefined {
    const mayBeCut = margins.some(({ isSparse }) => isSparse);
    const whole = margins.filter((margin) => !margin.isOpen && (margin.hasDots || !mayBeCut));
    // Two opposite margins that differ are decided by the other two, since most such boards are square.
    const votesFor = ({ length }: Margin): number => whole.filter((other) => other.length === length).length;
    const [rows, columns] = ['rows', 'columns'].map((axis) =>
      whole
        .filter(({ key }) => key.along === axis)
        .sort((one, other) => votesFor(other) - votesFor(one))
        .at(0),
    );
    if (!rows || !columns) return undefined;
    return {
      rows: rows.length,
      columns: columns.length,
      sources: { rows: rows.label.text, columns: columns.label.text },
    };
  }

  /** The error for margins that do not. */
  static openSize(margins: readonly Margin[]): InputError {
    const open = margins.find(({ isOpen }) => isOpen);
    const { label, key } = open ?? margins[0];
    const why = open
      ? 'has empty fields, so it does not show where the board ends'
      : `does not show how many ${key.along === 'rows' ? 'columns' : 'rows'} there are`;
    return new InputError(`${label.text} ${why}; add a line such as "size: 6x6"`, label);
  }

  /** A field for each row or column. A spreadsheet leaves out the empty ones at the end, if `mayBeCut`. */
  fitted(size: Size, sources: Sources, mayBeCut: boolean): Row {
    const { fields, label, key, hasDots } = this;
    const wanted = size[key.along];
    if (this.length > wanted || (fields.length < wanted && (hasDots || !mayBeCut))) {
      const board = plural(wanted, key.along === 'rows' ? 'row' : 'column');
      const advice = this.length > wanted ? 'write one for each' : 'write . where there is no clue';
      throw new InputError(
        `${label.text} has ${plural(this.length, 'place')}, but ${sources[key.along]} gives the board ${board}; ${advice}`,
        fields[wanted] ?? after(fields[fields.length - 1]),
      );
    }
    const missing: Span = { ...after(fields[fields.length - 1]), text: '' };
    return Array.from({ length: wanted }, (_, index) => fields[index] ?? missing);
  }
}
