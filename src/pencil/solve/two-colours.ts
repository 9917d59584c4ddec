// What follows on a flat board when the cells of each of two colours are connected: their paths cannot cross.
import { DOWN, type Grid, LEFT, RIGHT, UP } from '../../base/grid.ts';
import { type Builder, type Literal, not } from '../core/builder.ts';

/** No block of 2 x 2 cells is chequered. That holds too if one of the colours is connected only by way of the edge. */
export function forbidChequers(builder: Builder, grid: Grid, colour: readonly Literal[]): void {
  for (let cell = 0; cell + grid.columns < grid.size; cell++) {
    if (grid.step(cell, RIGHT) === undefined) continue;
    const below = cell + grid.columns;
    const clause = [colour[cell], not(colour[cell + 1]), not(colour[below]), colour[below + 1]];
    builder.clause(clause);
    builder.clause(clause.map(not));
  }
}

/** Along the edge of the board, no four cells alternate in colour, however far apart they are. */
export function forbidAlternatingEdge(builder: Builder, grid: Grid, colour: readonly Literal[]): void {
  if (grid.rows < 2 || grid.columns < 2) return;
  const edge = [
    ...grid.ray(0, RIGHT),
    ...grid.ray(grid.columns - 1, DOWN),
    ...grid.ray(grid.size - 1, LEFT),
    ...grid.ray(grid.size - grid.columns, UP),
  ].map((cell) => colour[cell]);
  for (const literals of [edge, edge.map(not)]) {
    // So far along the edge: one, two or three cells that alternate have been passed.
    let passed = [builder.never, builder.never, builder.never];
    for (const literal of literals) {
      const next = passed.map(() => builder.fresh());
      for (const [index, before] of passed.entries()) builder.clause([not(before), next[index]]);
      builder.clause([not(literal), next[0]]);
      builder.clause([not(passed[0]), literal, next[1]]);
      builder.clause([not(passed[1]), not(literal), next[2]]);
      builder.clause([not(passed[2]), literal]);
      passed = next;
    }
  }
}

/**
 * If there are cells of both colours, one loop runs round those that differ from the first cell. What a search learns about
 * that loop holds whichever colour lies on which side, which makes hard boards many times quicker.
 */
export function addOutline(builder: Builder, grid: Grid, colour: readonly Literal[]): void {
  const loop = builder.newLoop(grid.corners());
  const [first] = colour;
  for (const [cell, own] of colour.entries()) {
    const isInside = loop.face(grid.row(cell), grid.column(cell));
    builder.clause([not(isInside), own, first]);
    builder.clause([not(isInside), not(own), not(first)]);
    builder.clause([isInside, not(own), first]);
    builder.clause([isInside, own, not(first)]);
  }
  loop.close();
}
