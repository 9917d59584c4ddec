// Editing the thin walls of a grid.
import type { Turn } from '../../base/turn.ts';
import type { LatticeKey } from '../../core/keys.ts';
import { brush, type Editor, mapped, openMark, type Revision, readSize } from '../../core/play/editor.ts';
import type { Stroke } from '../../core/play/game.ts';
import { type Motion, movedBlock, turnWall } from '../../core/play/motion.ts';
import { nearestSide, pathOf, sidesOf } from '../../core/play/strokes.ts';
import { withTwins } from '../../core/play/symmetry.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { EMPTY, OPEN_PLACE } from '../../core/token.ts';
import type { Place } from '../../picture/picture.ts';
import { innerSides, isInnerSide, isWall, takesWalls, wallAt, wallBlock } from '../shared/board/walls.ts';
import { mazeTypeOf } from '../shared/define.ts';
import { cutOff, merged } from '../shared/revisions.ts';

const THIN_WALL = brush(
  'Thin wall',
  'Click a side, or drag along the lines. Do it again, or use the right button, to take a wall away.',
  'corners',
);

export function withWalls(editor: Editor, draft: Puzzle): Editor {
  const { board } = mazeTypeOf(draft).plan;
  const { walls } = draft.blocks;
  if (!takesWalls(board) || editor.picture.ground !== 'squares') return editor;
  const textAt = (side: Place): string => (walls && isInnerSide(side, draft) ? walls[side[0]][side[1]] : EMPTY);

  function resized(text: string): Revision {
    if (!walls) return {};
    const size = readSize(text);
    const lost = [...innerSides(draft)].filter((side) => isWall(textAt(side)) && !isInnerSide(side, size));
    return { blocks: { walls: wallBlock(size, textAt) }, notices: cutOff(lost.length, 'thin wall') };
  }

  function moved(motion: Motion): Revision {
    if (!walls) return {};
    // The rim stays where it is.
    const inner = mapped(walls, (_, row, column) => textAt([row, column]));
    const texts = { turned: (text: string) => turnWall(text, motion.turn), blank: () => EMPTY };
    const block = movedBlock(board.keys.walls as LatticeKey, inner, motion, texts);
    return { blocks: { walls: wallBlock(motion.size, ([row, column]) => block[row][column]) } };
  }

  function stroked({ places, isSecondary, isEnded }: Stroke, twins: readonly Turn[]): Revision {
    const dragged = sidesOf(pathOf(places, 'corners', draft));
    // A press may yet become a drag.
    const touched = dragged.length === 0 && isEnded ? [nearestSide(places[0])] : dragged;
    const sides = touched.filter((side) => isInnerSide(side, draft));
    if (sides.length === 0 || (isSecondary && !walls)) return {};
    const erases = isSecondary || isWall(textAt(sides[0]));
    const block = wallBlock(draft, textAt);
    for (const side of withTwins(sides, twins, draft)) block[side[0]][side[1]] = erases ? EMPTY : wallAt(side);
    return { blocks: { walls: block } };
  }

  const open = [...(walls ? innerSides(draft) : [])].filter((side) => textAt(side) === OPEN_PLACE);
  const hasWalls = walls !== undefined || board.walls === true;
  const { picture, brushes } = editor;
  return {
    ...editor,
    picture: { ...picture, marks: [...open.map(openMark), ...picture.marks] },
    brushes: board.walls ? [THIN_WALL, ...brushes] : [...brushes, THIN_WALL],
    apply: (gesture, twins = []) =>
      gesture.kind === 'stroke' && gesture.tool === THIN_WALL.name
        ? stroked(gesture, twins)
        : editor.apply(gesture, twins),
    moved: (motion) => merged(editor.moved?.(motion), moved(motion)),
    resized: (size) => merged(editor.resized?.(size), resized(size)),
    cleared: () => merged(editor.cleared?.(), { blocks: { walls: undefined } }),
    opened() {
      const block = hasWalls
        ? wallBlock(draft, (side) => (isWall(textAt(side)) ? wallAt(side) : OPEN_PLACE))
        : undefined;
      return merged(editor.opened?.(), { blocks: { walls: block } });
    },
    placeOf: (change) => (change.block === 'walls' ? [change.row, change.column] : editor.placeOf?.(change)),
  };
}
