// The JSON of layers that are written as rows.
import { InputError } from '../../base/errors.ts';
import type { Size } from '../../base/grid.ts';
import { listed, plural } from '../../base/words.ts';
import type { JsonForm } from '../core/layer.ts';
import type { Value } from '../core/value.ts';

/** Reads a field that should be so many rows of so many items, each a string or a list. */
export function readRows<Kind>(
  fields: Readonly<Record<string, unknown>>,
  name: string,
  { rows, columns }: Size,
  expected: string,
  readItem: (item: unknown) => Kind | undefined,
): Kind[] {
  const field = fields[name];
  if (!Array.isArray(field) || field.length !== rows)
    throw new InputError(`"${name}" should be a list of ${plural(rows, 'row')}`);
  return field.flatMap((row: unknown, index) => {
    const values = typeof row === 'string' || Array.isArray(row) ? [...row].map(readItem) : [undefined];
    if (values.length === columns && !values.includes(undefined)) return values as Kind[];
    throw new InputError(`row ${index + 1} of "${name}" should be ${columns} ${expected}`);
  });
}

export function writeRows({ rows, columns }: Size, characterAt: (row: number, column: number) => string): string[] {
  const texts: string[] = [];
  for (let row = 0; row < rows; row++) {
    let text = '';
    for (let column = 0; column < columns; column++) text += characterAt(row, column);
    texts.push(text);
  }
  return texts;
}

/** A string for each row, with a character for each cell. */
export function characterRows<Kind extends Value>(name: string, characters: ReadonlyMap<Kind, string>): JsonForm<Kind> {
  const values = new Map<unknown, Kind>([...characters].map(([value, character]) => [character, value]));
  const expected = `characters, each ${listed([...characters.values()], 'or')}`;
  return {
    fields: [name],
    write: (cells, board) => ({
      [name]: writeRows(board, (row, column) => characters.get(cells[row * board.columns + column]) ?? '.'),
    }),
    read: (fields, board) => ({ values: readRows(fields, name, board, expected, (item) => values.get(item)) }),
  };
}

export const readWholeNumber = (item: unknown): number | undefined =>
  Number.isInteger(item) ? Number(item) : undefined;
