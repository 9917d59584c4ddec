// The pieces that move about a maze beside the walker.
import { type MarkOf, marksOf, type Picture, Places } from '../picture.ts';
import { circle, type Item, line, moved, painted, type Spot } from './drawing.ts';
import type { Frame } from './frame.ts';
import { fitted } from './lettering.ts';
import type { Theme } from './theme.ts';

const MOST_NUMBERS = 3;
/** A piece's line keeps to the upper right of its cells, clear of the route in the middle. */
const TRAIL_SHIFT: Spot = [11, -11];

export function* drawPiece(piece: MarkOf<'piece'>, middle: Spot, scale: number, theme: Theme): Generator<Item> {
  const path = circle(middle, 12.5 * scale);
  if (piece.isOutline) yield { path, fill: theme.paper, stroke: theme.piece, width: 1.8, dash: [3, 2.4], ends: 'cut' };
  else yield { path, fill: theme.piece, stroke: theme.paper, width: 1 };
  const fill = piece.isOutline ? theme.piece : theme.paper;
  yield fitted(piece.text, middle, 19 * scale, { size: 16 * scale, fill, isBold: true });
}

/** A dotted line along a piece's way, and where it comes to rest the numbers of the moves that bring it there. */
export function drawPieceMoves({ marks }: Picture, frame: Frame, theme: Theme): { lines: Item[]; labels: Item[] } {
  const moves = marksOf(marks, 'piece-move');
  const beside = (at: MarkOf<'piece-move'>['at']): Spot => moved(frame.locate(at), TRAIL_SHIFT, frame.room / 20);
  const stretches = moves.flatMap(({ from, at }) => from.map((place, index) => [place, from[index + 1] ?? at]));
  // A stretch that is gone over again is drawn once, or its dots would run together.
  const distinct = new Map(stretches.map((ends) => [ends.map(String).sort().join(), ends]));
  const paths = [...distinct.values()].map((ends) => line(...ends.map(beside)));
  const labels = new Places(moves).all.map((arrivals) => {
    const numbers = marksOf(arrivals, 'piece-move').map(({ number }) => number);
    const text = numbers.length > MOST_NUMBERS ? `${numbers.slice(0, MOST_NUMBERS - 1)}…` : numbers.join();
    const at = moved(beside(arrivals[0].at), [-4, 0], numbers.length - 1);
    return fitted(text, at, 15 + 8 * (numbers.length - 1), {
      size: 9.5,
      fill: theme.piece,
      isBold: true,
      halo: theme.paper,
    });
  });
  return { lines: [...painted(paths, { stroke: theme.piece, width: 1.6, dash: [0.01, 3.6] })], labels };
}
