import { BoardError } from '../../../base/errors.ts';
import { boardKey } from '../../../core/keys.ts';
import { OPEN_PLACE } from '../../../core/token.ts';
import type { Tag } from '../../../picture/picture.ts';
import type { Maze, PlaceList } from '../../shared/board/maze.ts';
import { stopsKey } from '../../shared/keys.ts';
import { findCell, noSuchCell, wordsOfRoute } from '../../shared/stops.ts';
import { placeInWords } from '../../shared/words.ts';
import { perMaze } from './condition.ts';

interface Listing extends Pick<PlaceList, 'name' | 'usualCount'> {
  readonly noun: Tag;
  readonly means: string;
  /** The name of the rule that needs it. */
  readonly rule: string;
  readonly most: number;
  readonly mayRepeat?: boolean;
  /** What is written on the one at this index. */
  label?(index: number, maze: Maze): string;
  validate?(maze: Maze): void;
}

/** A key that lists the places where something stands. */
export function placeList(listing: Listing): PlaceList {
  const { name, noun, means, rule, most, usualCount } = listing;
  const wordsOf = ({ layout, written }: Maze): string[] =>
    Array.from(wordsOfRoute(layout, written?.keys[name] ?? ''), ([word]) => word);
  const cells = perMaze((maze) => wordsOf(maze).flatMap((word) => findCell(maze.layout, word) ?? []));
  // A further goal with places of its own has no picture of its own to show them.
  const inWords = (stops: string): string =>
    `${noun}s ${listing.label ? 'in turn ' : ''}at ${stops.split(' ').map(placeInWords).join('; ')}`;
  const fault = (problem: string): BoardError => new BoardError(`${name}: ${problem}`, name);
  return {
    kind: 'list',
    name,
    noun,
    usualCount,
    cells,
    key: boardKey(stopsKey('cells or nodes, such as r1c2 r3c1', means), inWords),
    marks: (maze) =>
      cells(maze).flatMap((cell, index, all) =>
        all.indexOf(cell) === index
          ? { shape: 'tag', tag: noun, text: listing.label?.(index, maze) ?? '', at: maze.layout.place(cell) }
          : [],
      ),
    validate(maze, warn) {
      const words = wordsOf(maze);
      if (words.length === 0) {
        const example = maze.rows > 0 ? 'r1c2' : 'NAME';
        throw new BoardError(`${rule} needs a line such as "${name}: ${example}", with ${means}`, name);
      }
      if (words.length > most) throw fault(`lists ${words.length} places, and the most is ${most}`);
      if (words.includes(OPEN_PLACE)) throw fault('"_" marks an open place of a template; fill it in first');
      const stray = words.find((word) => findCell(maze.layout, word) === undefined);
      if (stray) throw fault(noSuchCell(maze.layout, stray));
      for (const [index, cell] of cells(maze).entries()) {
        if (!listing.mayRepeat && cells(maze).indexOf(cell) < index) throw fault(`lists ${maze.name(cell)} twice`);
        if (maze.isSolid(cell)) warn(`the ${noun} at ${maze.name(cell)} is on a cell where no move can end`);
      }
      listing.validate?.(maze);
    },
  };
}
