// Nanro's pzprv3 file, where a solver may circle a cell in place of writing its number.
import { toRegions } from './borders.ts';
import { clues, ROOMS, readRooms } from './file-blocks.ts';
import { NUMBERS } from './file-cells.ts';
import { ENTRY } from './file-marks.ts';
import { rowsOf } from './file-rows.ts';
import { cellsOf, type FileForm, type FilePart } from './genre.ts';

const CIRCLE = '+';

/** Its rooms are borders from version 1 on, where those of other genres are from version 2. */
const roomsVersion = (version: number): number => (version > 0 ? 2 : 0);

const BOARD: FilePart = {
  read(reader, grid, version) {
    const { rooms, blocks } = toRegions(grid, readRooms(reader, grid, roomsVersion(version)), []);
    const givens = clues(NUMBERS).read(reader, grid, version);
    const tokens = cellsOf(givens, 'grid', grid);
    const words = reader.answer(grid, ENTRY);
    const numbers = grid.map((cell) => Number.parseInt(words[cell], 10) || undefined);
    const isUnwritten = (cell: number): boolean => tokens[cell] === '?' || words[cell]?.startsWith(CIRCLE);
    for (const room of rooms) {
      const count = room.filter((cell) => tokens[cell] !== '.' || numbers[cell] || isUnwritten(cell)).length;
      for (const cell of room.filter(isUnwritten)) numbers[cell] ??= count;
    }
    reader.marks.numbers = numbers;
    return { regions: blocks.regions, ...givens };
  },
  write(blocks, grid, version, marks) {
    const entries = cellsOf(blocks, 'grid', grid).map(
      (clue, cell) => `${(clue === '.' && marks.numbers?.[cell]) || '.'}`,
    );
    return [
      ...ROOMS.write(blocks, grid, roomsVersion(version), marks),
      ...clues(NUMBERS).write(blocks, grid, version, marks),
      ...rowsOf(entries, grid),
    ];
  },
};

export const NANRO_FILE: FileForm = { newest: 1, parts: () => [BOARD] };
