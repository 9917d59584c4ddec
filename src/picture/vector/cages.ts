// A dashed outline just inside a group of cells, with its text in the first corner.
import { firstCell, marksOf, type Picture, type Place } from '../picture.ts';
import { HALF, type Item, line, moved, painted, rectangle, rightOf, type Spot } from './drawing.ts';
import type { Frame } from './frame.ts';
import { widthOf } from './lettering.ts';
import type { Theme } from './theme.ts';

const INSET = 4;
const TEXT_SIZE = 10;
const WAYS: readonly Spot[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

function* outlineOf(cells: readonly Place[], frame: Frame): Generator<string> {
  const members = new Set(cells.map(String));
  for (const cell of cells) {
    const has = ([across, down]: Spot): boolean => members.has(String([cell[0] + 2 * down, cell[1] + 2 * across]));
    for (const way of WAYS.filter((side) => !has(side))) {
      const middle = moved(frame.locate(cell), way, HALF - INSET);
      // At each end the outline turns in, goes straight on, or turns out.
      const ends = [rightOf(way), moved([0, 0], rightOf(way), -1)].map((along) => {
        if (!has(along)) return moved(middle, along, HALF - INSET);
        return moved(middle, along, has(moved(along, way)) ? HALF + INSET : HALF);
      });
      yield line(...ends);
    }
  }
}

export function* drawCages({ marks }: Picture, frame: Frame, { ink, paper }: Theme): Generator<Item> {
  const cages = marksOf(marks, 'cage');
  const outlines = cages.flatMap(({ cells }) => [...outlineOf(cells, frame)]);
  yield* painted(outlines, { stroke: ink, width: 0.9, dash: [3, 2.3], ends: 'cut' });
  for (const { cells, text } of cages) {
    const at = moved(frame.locate(firstCell(cells)), [INSET - HALF - 1, INSET - HALF + 3]);
    // A dash that showed between the characters could pass for a part of one, as of ÷.
    const gap = rectangle(moved(at, [0, -4]), moved(at, [widthOf(text, TEXT_SIZE), -2]));
    if (text) yield { path: gap, fill: paper };
    yield { text, at, size: TEXT_SIZE, fill: ink, anchor: 'start', halo: paper };
  }
}
