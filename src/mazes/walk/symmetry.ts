// What a symmetry asks of a walk maze's template. It ties blanks, walls and missing edges, and no other tokens.
import { formatPoint, type Point } from '../../base/grid.ts';
import { brokenSymmetry, orbit, type Symmetry } from '../../core/making.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { EMPTY, OPEN_PLACE } from '../../core/token.ts';
import { NODE } from '../shared/board/boards.ts';

const WALL = '#';

/** @internal The template's blocks, with each wall and each gap in a lattice laid at its twin too. */
export function withTwins(blocks: Puzzle['blocks'], keys: Puzzle['keys'], symmetry: Symmetry): Puzzle['blocks'] {
  const block = blocks.lattice ? 'lattice' : 'grid';
  if (!blocks[block]) return blocks;
  const rows = blocks[block].map((texts) => [...texts]);
  const pitch = blocks.lattice ? 2 : 1;
  const [closed, blank] = blocks.lattice ? [[WALL, EMPTY], NODE] : [[WALL], EMPTY];
  const cellAt = ([row, column]: Point, round: (index: number) => number): string =>
    formatPoint([round(row / pitch), round(column / pitch)]);
  const nameOf = (point: Point): string =>
    [...new Set([cellAt(point, Math.floor), cellAt(point, Math.ceil)])].join('-');
  const isEnd = (point: Point): boolean =>
    ['S', 'F'].includes(rows[point[0]][point[1]]) ||
    [keys.start, ...(keys.finish?.split(' ') ?? [])].includes(nameOf(point));
  for (const [row, texts] of rows.entries()) {
    for (const [column, text] of texts.entries()) {
      const [, twin] = orbit(row, column, { rows: rows.length, columns: texts.length }, symmetry);
      const across = twin && rows[twin[0]][twin[1]];
      if (!across || across === text) continue;
      const isClosed = closed.includes(text);
      if (isClosed && across === OPEN_PLACE && !isEnd(twin)) rows[twin[0]][twin[1]] = text;
      else if (isClosed || (text === blank && across !== OPEN_PLACE && !isEnd(twin) && !isEnd([row, column]))) {
        const why = `${nameOf(twin)} ${isEnd(twin) ? 'is an end' : `has "${across}"`}`;
        throw brokenSymmetry(`"${text}" at ${nameOf([row, column])}`, why);
      }
    }
  }
  return { ...blocks, [block]: rows };
}
