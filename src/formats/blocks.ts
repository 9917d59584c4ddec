import { InputError, type Position } from '../base/errors.ts';
import { formatSize, type Size } from '../base/grid.ts';
import { GridBlock } from '../base/text/grid-block.ts';
import { readLattice } from '../base/text/lattice-block.ts';
import type { Span } from '../base/text/lines.ts';
import { listed, plain, quote } from '../base/words.ts';
import type { Puzzle, PuzzleType } from '../families/puzzle-type.ts';
import type { GridKey, LatticeKey } from '../rules/keys.ts';
import { EMPTY, spell, type Token } from '../rules/token.ts';
import { limitOf, type Section } from './sections.ts';

const OPEN_PLACE = '_';

/** Gives the clean spelling of each text, or an error that lists what may stand in `where`. */
export function speller(
  tokens: readonly Token[],
  where: string,
  mayBeEmpty = true,
): (text: string, position: Position) => string {
  const known = new Map<string, string>();
  return (text, position) => {
    let clean = known.get(text);
    if (clean !== undefined) return clean;
    const isEmpty = text === '' || plain(text) === EMPTY;
    if (text === OPEN_PLACE) throw new InputError('"_" marks an open place of a template; fill it in first', position);
    clean = isEmpty ? (mayBeEmpty ? EMPTY : undefined) : spell(tokens, text);
    if (clean === undefined) {
      const allowed = [...tokens.map(({ looks }) => looks), ...(mayBeEmpty ? [`${EMPTY} for an empty place`] : [])];
      const found = isEmpty ? 'an empty cell' : quote(text);
      throw new InputError(`${found} cannot stand in ${where}; write ${listed(allowed, 'or')}`, position);
    }
    known.set(text, clean);
    return clean;
  };
}

function readSize({ value }: Section, type: PuzzleType): Size {
  const match = /^(\d+)\s*[x*]\s*(\d+)$/i.exec(plain(value.text));
  const [rows, columns] = [Number(match?.[1]), Number(match?.[2])];
  if (!(rows > 0 && columns > 0))
    throw new InputError(`size: ${quote(value.text)} should be rows and columns, such as 10x18`, value);
  if (Math.max(rows, columns) > type.largest) throw new InputError(limitOf(type), value);
  return { rows, columns };
}

function readLatticeBlock(section: Section, key: LatticeKey, type: PuzzleType, { rows, columns }: Size): string[][] {
  const { label } = section;
  const [height, width] = [2 * rows + 1, 2 * columns + 1];
  const tokensAt = (row: number, column: number): readonly Token[] =>
    [key.nodes, key.edges, []][(row % 2) + (column % 2)];
  const found = readLattice(label, section.lines, {
    size: { rows: height, columns: width },
    limit: 2 * type.largest + 1,
    tooMany: limitOf(type),
    tabbed: section.tabbed,
    fits: (text, row, column) => plain(text) === EMPTY || spell(tokensAt(row, column), text) !== undefined,
  });
  const spellers = [
    speller(key.nodes, `${label.text} at a corner`),
    speller(key.edges, `${label.text} between two corners`),
    speller([], `${label.text} inside a cell`),
  ];
  const block = found.map((spans, row) =>
    spans.map((span, column) => spellers[(row % 2) + (column % 2)](span.text, span)),
  );
  if (block.length === height && block.every((row) => row.length === width)) return block;
  const odd = found.find((row) => row.length !== width)?.[0];
  throw new InputError(
    `${label.text} should be ${height} rows of ${width} places, a corner first and last, for this ${rows}x${columns} board`,
    odd ?? label,
  );
}

/** Reads every block of a puzzle, and from them the size of its board. */
export function readBlocks(
  sections: ReadonlyMap<string, Section>,
  type: PuzzleType,
  typeAt: Span,
  warn?: (message: string) => void,
): Size & Pick<Puzzle, 'blocks'> {
  const grids: { name: string; key: GridKey; label: Span; block: GridBlock }[] = [];
  for (const [name, key] of Object.entries(type.keys)) {
    if (key.layout !== 'grid') continue;
    const section = sections.get(name);
    if (!section && key.required)
      throw new InputError(`${type.name} needs a line "${name}:" with rows under it: ${key.means}`, typeAt);
    if (!section) continue;
    const options = { limit: type.largest, tooMany: limitOf(type), tabbed: section.tabbed };
    grids.push({ name, key, label: section.label, block: new GridBlock(section.label, section.lines, options) });
  }
  const stated = sections.get('size');
  const [main] = grids;
  const size = stated ? readSize(stated, type) : GridBlock.commonSize(grids.map(({ block }) => block));
  if (size.rows === 0) throw new InputError(`${main.label.text} has no rows; write . for an empty cell`, main.label);
  const blocks: Record<string, string[][]> = {};
  for (const { name, key, label, block } of grids) {
    if (!key.required && block.size.rows === 0) continue;
    const spellCell = speller(key.tokens, `the ${label.text} of ${type.name}`, !key.full);
    const rows = block.fitted(size, stated ? 'size:' : main.label.text, stated !== undefined);
    if (!block.isDelimited && formatSize(block.size) !== formatSize(size)) {
      warn?.(`${label.text} is ${formatSize(block.size)}, and is padded with empty cells to size: ${formatSize(size)}`);
    }
    blocks[name] = rows.map((row) => row.map((span) => spellCell(span.text, span)));
  }
  for (const [name, key] of Object.entries(type.keys)) {
    const section = sections.get(name);
    if (section && key.layout === 'lattice') blocks[name] = readLatticeBlock(section, key, type, size);
  }
  return { ...size, blocks };
}
