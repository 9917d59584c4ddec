import { InputError } from '../../base/errors.ts';
import { formatSize, type Size } from '../../base/grid.ts';
import { GridBlock } from '../../base/text/grid-block.ts';
import type { Span } from '../../base/text/lines.ts';
import { plainRows } from '../../base/text/plain-rows.ts';
import type { Row, RowOptions } from '../../base/text/rows.ts';
import { plain, quote } from '../../base/words.ts';
import { blankBlock, type GridKey, isList } from '../../core/keys.ts';
import type { Puzzle, PuzzleType } from '../../core/puzzle-type.ts';
import { limitOf } from '../size-limit.ts';
import { type Speller, spelled, speller } from '../spelling.ts';
import { readGroups } from './groups.ts';
import { boardOfLattice, outlinedBoard, readLatticeBlock, scanLattice } from './lattices.ts';
import { Margin, type Sources } from './margins.ts';
import { unfolded } from './one-line.ts';
import type { Section } from './sections.ts';
import { scanShaped, scanWords } from './uneven-rows.ts';

export interface Blocks extends Size, Pick<Puzzle, 'blocks'> {
  /** Where a token of a block stands in the file. */
  locate(block: string, row: number, column: number): Span | undefined;
}

interface GridSection {
  readonly name: string;
  readonly key: GridKey;
  readonly section: Section;
  readonly options: RowOptions;
  readonly spell: Speller;
}

function readSize({ value }: Section, type: PuzzleType): Size {
  const match = /^(\d+)\s*[x*]\s*(\d+)$/i.exec(plain(value.text));
  const [rows, columns] = [Number(match?.[1]), Number(match?.[2])];
  if (!(rows > 0 && columns > 0))
    throw new InputError(`size: ${quote(value.text)} should be rows and columns, such as 10x18`, value);
  if (Math.max(rows, columns) > type.largest) throw new InputError(limitOf(type), value);
  return { rows, columns };
}

const sizeOf = (rows: readonly (readonly unknown[])[]): Size => ({
  rows: rows.length,
  columns: rows.reduce((most, { length }) => Math.max(most, length), 0),
});

/** A spreadsheet's block may have lost the empty cells at its rim, and then the margins know better. */
function showsItsSize({ section, options }: GridSection): boolean {
  const { isOpen, size } = new GridBlock(section.label, section.lines, options);
  return !isOpen && size.rows > 0;
}

/** Reads the blocks of one puzzle. The first that has a size gives it to the board, unless `size:` does. */
class BlockReader {
  size: Size | undefined;
  readonly blocks: Record<string, string[][]> = {};
  /** For each block, how to get its tokens with their places. They are not kept, since a board may have millions. */
  readonly scanners = new Map<string, () => readonly Row[]>();
  /** Unless the margins have given the size, it is that of `size:` or of the first block. */
  private sources: Sources | undefined;
  private readonly sections: ReadonlyMap<string, Section>;
  private readonly type: PuzzleType;
  private readonly margins: readonly Margin[];
  private readonly warn: ((message: string) => void) | undefined;

  constructor(sections: ReadonlyMap<string, Section>, type: PuzzleType, warn?: (message: string) => void) {
    this.sections = sections;
    this.type = type;
    this.warn = warn;
    const stated = sections.get('size');
    this.size = stated && readSize(stated, type);
    this.margins = Object.entries(type.keys)
      .flatMap(([name, key]) => {
        const section = sections.get(name);
        return section && key.layout === 'margin' ? new Margin(name, key, section, type) : [];
      })
      .filter(({ isBlank }) => !isBlank);
  }

  readGrids(typeAt: Span): void {
    const { type } = this;
    const grids: GridSection[] = [];
    for (const [name, key] of Object.entries(type.keys)) {
      if (key.layout !== 'grid') continue;
      const section = this.sections.get(name);
      if (!section && key.required)
        throw new InputError(`${type.name} needs a line "${name}:" with rows under it: ${key.means}`, typeAt);
      if (!section) continue;
      const options = { limit: type.largest, tooMany: limitOf(type), tabbed: section.tabbed };
      const spell = speller(key.tokens, `the ${section.label.text} of ${type.name}`, !key.full);
      const lines = type.sideOfOneLine ? unfolded(section.lines, type.sideOfOneLine) : section.lines;
      grids.push({ name, key, section: { ...section, lines }, options, spell });
    }
    const cells = grids.filter(({ key }) => !key.spans);
    const corners = grids.filter(({ key }) => key.spans);
    for (const grid of corners) this.readCorners(grid);
    if (!this.size && this.margins.length > 0 && !cells.some(showsItsSize)) this.takeSizeFromMargins();
    const isRead = grids.length === 1 && cells.length === 1 && (this.readShaped(cells[0]) || this.readPlain(cells[0]));
    if (!isRead && cells.length > 0) this.readRectangles(cells);
  }

  /** Those that are left out are there all the same, blank, since they may be all that gives the board its size. */
  readMargins(): void {
    const { size, type, margins } = this;
    if (!size && margins.length > 0) throw Margin.openSize(margins);
    if (!size) return;
    const mayBeCut = margins.some(({ isSparse }) => isSparse);
    const source = `${this.sections.has('size') ? 'size' : Object.keys(this.blocks)[0]}:`;
    for (const [name, key] of Object.entries(type.keys))
      if (key.layout === 'margin') this.blocks[name] = blankBlock(key, size);
    for (const margin of margins) {
      const fields = margin.fitted(size, this.sources ?? { rows: source, columns: source }, mayBeCut);
      const spell = speller(margin.key.tokens, `the ${margin.label.text} of ${type.name}`);
      this.blocks[margin.name] = [fields.map((field) => spell(field.text, field))];
      this.scanners.set(margin.name, () => [fields]);
    }
  }

  /** Where no block shows the size of the board, a blank one does, so that the size is written with the puzzle. */
  requireBoard(typeAt: Span): void {
    const { type, size, blocks } = this;
    const [name, key] = Object.entries(type.keys).find(([, candidate]) => 'isBoard' in candidate) ?? [];
    if (!name || !key || Object.keys(blocks).some((block) => !isList(type.keys[block]))) return;
    if (!size)
      throw new InputError(
        `${type.name} needs a line "${name}:" with ${key.means}, or one such as "size: 6x6"`,
        typeAt,
      );
    blocks[name] = blankBlock(key, size);
  }

  readGroups(): void {
    const { type } = this;
    for (const [name, key] of Object.entries(type.keys)) {
      const section = this.sections.get(name);
      if (!section || key.layout !== 'groups') continue;
      const spell = speller(key.tokens, `the ${section.label.text} of ${type.name}`);
      this.blocks[name] = readGroups(scanWords(section), key, this.size as Size, spell, this.warn);
      this.scanners.set(name, () => scanWords(section));
    }
  }

  readOthers(): void {
    const { type } = this;
    for (const [name, key] of Object.entries(type.keys)) {
      const section = this.sections.get(name);
      if (section && key.layout === 'lattice') {
        const { size } = this;
        this.blocks[name] = readLatticeBlock(section, key, type, size);
        this.scanners.set(name, () => scanLattice(section, key, type, size));
        this.size ??= boardOfLattice(key, this.blocks[name]);
      } else if (section && key.layout === 'words') {
        this.blocks[name] = scanWords(section).map((row) => row.map(({ text }) => text));
        this.scanners.set(name, () => scanWords(section));
      }
    }
  }

  private takeSizeFromMargins(): void {
    const found = Margin.sizeOf(this.margins);
    if (!found) return;
    this.size = { rows: found.rows, columns: found.columns };
    this.sources = found.sources;
  }

  private readCorners({ name, section, options, spell }: GridSection): void {
    const block = new GridBlock(section.label, section.lines, { ...options, limit: options.limit + 1 }, 1);
    const isStated = this.sections.has('size');
    const blockSize = this.size
      ? { rows: this.size.rows + 1, columns: this.size.columns + 1 }
      : GridBlock.commonSize([block]);
    if (Math.min(blockSize.rows, blockSize.columns) < 2)
      throw new InputError(
        `${section.label.text} needs at least two rows and two columns; write . for an empty corner`,
        section.label,
      );
    this.size ??= { rows: blockSize.rows - 1, columns: blockSize.columns - 1 };
    const source = `the grid of corners of a ${formatSize(this.size)} board`;
    if (!block.isDelimited && formatSize(block.size) !== formatSize(blockSize))
      throw new InputError(
        `${section.label.text} is ${formatSize(block.size)}, but ${source} is ${formatSize(blockSize)}`,
        section.label,
      );
    const rows = block.fitted(blockSize, source, isStated, GridBlock.commonMargin([block], blockSize));
    this.blocks[name] = rows.map((row) => row.map((span) => spell(span.text, span)));
    this.scanners.set(name, () => rows);
  }

  private readShaped({ name, key, section, options, spell }: GridSection): boolean {
    const textOf = (other: string): string => plain(this.sections.get(other)?.value.text ?? '').toLowerCase();
    const rows = key.widths && scanShaped(section, options, (count) => key.widths?.(count, textOf), this.size?.rows);
    if (!rows) return false;
    const found = sizeOf(rows);
    const stated = this.size;
    if (stated && formatSize(stated) !== formatSize(found))
      throw new InputError(`${name}: is ${formatSize(found)}, but size: is ${formatSize(stated)}`, section.label);
    this.size = found;
    this.blocks[name] = rows.map((row) => row.map((span) => spell(span.text, span)));
    this.scanners.set(name, () => rows);
    return true;
  }

  private readPlain({ name, section, options, spell }: GridSection): boolean {
    const rows = this.size ? undefined : spelled(plainRows(section.lines, options.limit), () => spell);
    if (!rows) return false;
    this.size = sizeOf(rows);
    this.blocks[name] = rows;
    this.scanners.set(name, () => new GridBlock(section.label, section.lines, options).fitted(sizeOf(rows), '', true));
    return true;
  }

  private sizeOfGrids(scanned: readonly GridBlock[], { name, key }: GridSection): Size {
    const [main] = scanned;
    // Where no cell may be empty, empty fields are only padding.
    if (key.full || !main.isOpen) return main.size;
    const [outline] = Object.entries(this.type.keys).flatMap(([other, otherKey]) => {
      const section = this.sections.get(other);
      return (section && otherKey.layout === 'lattice' && outlinedBoard(section, otherKey, this.type)) || [];
    });
    const size = GridBlock.commonSize(scanned, outline);
    const isSettled = outline !== undefined || scanned.some((block) => !block.isOpen && block.size.rows > 0);
    const isPadded = main.room.rows > size.rows || (size.columns > 1 && main.room.columns > size.columns);
    if (!isSettled && size.rows > 0 && !main.hasDots && (main.isSparse || isPadded))
      this.warn?.(
        `${name}: is read as ${formatSize(size)}, but a spreadsheet does not show where an empty rim ends; add a line such as "size: ${formatSize(size)}" to be sure`,
      );
    return size;
  }

  private readRectangles(grids: readonly GridSection[]): void {
    const scanned = grids.map(({ section, options }) => new GridBlock(section.label, section.lines, options));
    const main = grids[0].section.label;
    const isStated = this.sections.has('size');
    let source: string;
    if (isStated) source = 'size:';
    else if (this.sources) source = `the board of ${this.sources.rows} and ${this.sources.columns}`;
    else if (this.size) source = 'the board';
    else source = main.text;
    const size = this.size ?? this.sizeOfGrids(scanned, grids[0]);
    if (size.rows === 0) throw new InputError(`${main.text} has no rows; write . for an empty cell`, main);
    this.size = size;
    const margin = GridBlock.commonMargin(scanned, size);
    grids.forEach(({ name, key, spell }, index) => {
      const block = scanned[index];
      if (!key.required && block.size.rows === 0) return;
      const rows = block.fitted(size, source, isStated, margin);
      if (!block.isDelimited && formatSize(block.size) !== formatSize(size))
        this.warn?.(
          `${name}: is ${formatSize(block.size)}, and is padded with empty cells to size: ${formatSize(size)}`,
        );
      this.blocks[name] = rows.map((row) => row.map((span) => spell(span.text, span)));
      this.scanners.set(name, () => rows);
    });
  }
}

/** Reads every block of a puzzle, and from them the size of its board, which is 0x0 if it has no rows and columns. */
export function readBlocks(
  sections: ReadonlyMap<string, Section>,
  type: PuzzleType,
  typeAt: Span,
  warn?: (message: string) => void,
): Blocks {
  const reader = new BlockReader(sections, type, warn);
  reader.readGrids(typeAt);
  reader.readOthers();
  reader.readMargins();
  reader.requireBoard(typeAt);
  reader.readGroups();
  const { blocks, scanners } = reader;
  const names = Object.keys(blocks);
  const isListed = names.length > 0 && names.every((name) => type.keys[name].layout === 'words');
  if (isListed && reader.size) warn?.('size: is ignored, since this board has no rows and columns');
  const size = (isListed ? undefined : reader.size) ?? { rows: 0, columns: 0 };
  return { ...size, blocks, locate: (name, row, column) => scanners.get(name)?.()[row]?.[column] };
}
