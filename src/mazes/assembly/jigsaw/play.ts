// The pieces lie on the same table as the board, so moving one onto it is an ordinary drag.
import { UNLIMITED } from '../../../base/budget.ts';
import type { Size } from '../../../base/grid.ts';
import type { Game, Objection, View } from '../../../core/play/game.ts';
import { isSame, isWithin, snapped } from '../../../core/play/strokes.ts';
import { type Mark, marksOf, type Place } from '../../../picture/picture.ts';
import { drawMaze } from '../../shared/picture.ts';
import type { Sentences } from '../play.ts';
import { inspectJigsaw, type JigsawMaze, type JigsawRule } from './check.ts';
import { beside, laid } from './pieces.ts';

/** For each piece: where the top left of its outline is, and the direction in which the path enters it. */
type Position = readonly (readonly [row: number, column: number, way: number])[];

interface Lying {
  readonly word: string;
  readonly marks: readonly Mark[];
  readonly cells: readonly Place[];
  /** The places just beyond its first cell and its last. */
  readonly ends: readonly Place[];
}

function lying(word: string, [row, column, way]: Position[number]): Lying {
  const marks = laid(word, way).marks.map((mark): Mark => ({ ...mark, at: [mark.at[0] + row, mark.at[1] + column] }));
  const tracks = marksOf(marks, 'track');
  const ends = [tracks[0], tracks[tracks.length - 1]].map(({ at, degrees }, end) =>
    beside([...at], degrees[end] / 90, 2),
  );
  const looks = marks.map((mark): Mark => {
    if (mark.shape === 'spot') return { shape: 'light', at: mark.at };
    return mark.shape === 'track' ? { ...mark, isPath: true } : mark;
  });
  return { word, marks: looks, cells: tracks.map(({ at }) => at), ends };
}

/** Rows of pieces under the board, and the table that they all need. */
function dealt({ keys, rows, columns }: JigsawMaze): [Position, Size] {
  const outlines = keys.pieces.map((word) => {
    const way = laid(word, 0).rows < laid(word, 1).rows ? 0 : 1;
    return { ...laid(word, way), way };
  });
  const area = outlines.reduce((sum, outline) => sum + (outline.rows + 1) * (outline.columns + 1), 0);
  const width = Math.max(columns, Math.ceil(1.5 * Math.sqrt(area)), ...outlines.map((outline) => outline.columns));
  let top = rows + 1;
  let left = 0;
  let bottom = rows + 1;
  const position = outlines.map((outline) => {
    if (left + outline.columns > width) {
      top = bottom + 1;
      left = 0;
    }
    left += outline.columns + 1;
    bottom = Math.max(bottom, top + outline.rows);
    return [2 * top, 2 * (left - outline.columns - 1), outline.way] as const;
  });
  return [position, { rows: Math.max(bottom, ...outlines.map((outline) => outline.columns)), columns: width }];
}

/** The pieces as one path from the start to the finish, if they make one. */
function chained(maze: JigsawMaze, pieces: readonly Lying[]): View['finished'] {
  const cellOf = ([row, column]: Place): number => maze.layout.find([row >> 1, column >> 1]) ?? -1;
  const follow = (route: Place[], beyond: Place | undefined, used: readonly Lying[]): View['finished'] => {
    if (used.length === pieces.length) {
      const cells = [...route, beyond as Place].map(cellOf);
      const { fault, solution } = cells.includes(-1)
        ? { fault: true }
        : inspectJigsaw(maze, { route: cells, words: used.map(({ word }) => word) }, UNLIMITED);
      return fault || !solution ? undefined : { solution, length: cells.length - 1 };
    }
    for (const piece of pieces.filter((candidate) => !used.includes(candidate))) {
      const end = piece.ends.findIndex((tip) => isSame(tip, route[route.length - 1]));
      const cells = end === 0 ? piece.cells : piece.cells.toReversed();
      const found =
        end >= 0 &&
        isSame(beyond ?? cells[0], cells[0]) &&
        follow([...route, ...cells], piece.ends[1 - end], [...used, piece]);
      if (found) return found;
    }
    return undefined;
  };
  return follow([maze.layout.place(maze.start)], undefined, []);
}

export function playJigsaw(maze: JigsawMaze, rules: Sentences<JigsawRule>): Game<Position> {
  const words = maze.keys.pieces;
  const [start, table] = dealt(maze);
  const onTable = (word: string, row: number, column: number, way: number): Position[number] => {
    const { rows, columns } = laid(word, way);
    return [
      Math.max(0, Math.min(row, 2 * (table.rows - rows))),
      Math.max(0, Math.min(column, 2 * (table.columns - columns))),
      way,
    ];
  };
  const isBlocked = ([row, column]: Place): boolean => {
    const cell = maze.layout.find([row >> 1, column >> 1]);
    return maze.isSolid(cell) || cell === maze.start || maze.isFinish(cell);
  };
  return {
    start,
    tools: [
      {
        name: 'Move',
        cursor: 'cells',
        help: 'Drag a piece to move it, and click it to turn it. The arrow keys move a cursor, Space turns, and Shift with an arrow drags.',
      },
    ],
    apply(position, gesture) {
      if (gesture.kind !== 'stroke') return { position };
      const { places, isEnded, isSecondary } = gesture;
      const [from, to] = [places[0], places[places.length - 1]].map((place) => snapped(place, 'cells'));
      const piece = position.findLastIndex((placement, index) =>
        lying(words[index], placement).cells.some((cell) => isSame(cell, from)),
      );
      if (piece < 0 || (places.length === 1 && !isEnded)) return { position };
      const word = words[piece];
      const [row, column, way] = position[piece];
      if (places.length > 1)
        return { position: position.with(piece, onTable(word, row + to[0] - from[0], column + to[1] - from[1], way)) };
      // It turns about the cell that is pressed.
      const turned = (way + (isSecondary ? 3 : 1)) % 4;
      const pivot = lying(word, [0, 0, turned]).cells[
        lying(word, position[piece]).cells.findIndex((cell) => isSame(cell, from))
      ];
      return { position: position.with(piece, onTable(word, from[0] - pivot[0], from[1] - pivot[1], turned)) };
    },
    view(position) {
      const pieces = position.map((placement, index) => lying(words[index], placement));
      const cells = pieces.flatMap((piece) => piece.cells).filter((cell) => isWithin(cell, maze));
      const clashes = cells.filter(
        (cell, index) => isBlocked(cell) || cells.findIndex((other) => isSame(other, cell)) < index,
      );
      const mistakes: Objection[] = clashes.length > 0 ? [{ rule: rules.ground, places: clashes }] : [];
      const placed = pieces.filter((piece) => piece.cells.every((cell) => isWithin(cell, maze))).length;
      const finished = clashes.length === 0 && placed === pieces.length ? chained(maze, pieces) : undefined;
      return {
        picture: {
          ...drawMaze(
            maze,
            pieces.flatMap(({ marks }) => marks),
          ),
          table,
        },
        facts: [`Pieces on the board: ${placed} of ${pieces.length}`],
        mistakes,
        lacks: finished ? undefined : { rule: rules.pieces },
        finished,
      };
    },
  };
}
