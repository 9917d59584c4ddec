// What a symmetry adds to a change of a maze's clues. Twins come and go together, but each may then get a text of its own.
import type { Point } from '../../base/grid.ts';
import type { Turn } from '../../base/turn.ts';
import { turnedClue } from '../../core/play/editor.ts';
import { EMPTY, OPEN_PLACE } from '../../core/token.ts';
import { isCounted } from './alphabet.ts';
import { kindOf } from './build.ts';
import type { DraftBoard } from './draft-board.ts';

export type CellText = [cell: number, text: string];

export function twinOf({ maze }: DraftBoard, cell: number, turn: Turn): number | undefined {
  return maze.layout.find(turn.point(maze.stop(cell) as Point, maze.rows - 1, maze.columns - 1));
}

/** `goesOn` is for a change that builds on the cell's clue, which a twin that matched it gets too. */
export function withTwinClues(
  board: DraftBoard,
  texts: readonly CellText[],
  twins: readonly Turn[],
  goesOn = false,
): CellText[] {
  const { kind, tokens } = board;
  const changed = new Set(texts.map(([cell]) => cell));
  const isNoClue = (text: string): boolean => [EMPTY, OPEN_PLACE, kind.blank].includes(text);
  const isSolid = (text: string): boolean => kindOf(text, kind).isSolid;
  const images = twins.flatMap((turn) =>
    texts.flatMap(([cell, text]): CellText[] => {
      const twin = twinOf(board, cell, turn);
      if (twin === undefined || changed.has(twin)) return [];
      const [before, own] = [board.textAt(cell), board.textAt(twin)];
      if ([text, before, own].some((token) => isCounted(kind, token))) return [];
      const isLinked = goesOn && own === turnedClue(tokens, before, turn);
      const keepsItsOwn = !isNoClue(text) && !isNoClue(own) && !isLinked && isSolid(own) === isSolid(text);
      return keepsItsOwn ? [] : [[twin, turnedClue(tokens, text, turn) ?? text]];
    }),
  );
  return [...texts, ...images];
}
