// Hashi's arguments.
import { DIRECTIONS, type Direction, DOWN, RIGHT } from '../../../base/grid.ts';
import type { Counted, Token } from '../../../core/token.ts';
import type { Board, Placed } from '../../core/board.ts';
import { not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import type { Finder, Finding, Technique } from '../../core/technique.ts';

type Island = Placed<Counted>;

/** Two islands that face each other. */
interface Gap {
  readonly ends: readonly [Island, Island];
  readonly way: Direction;
}

function gapsOf({ lines, never }: Model, board: Board, token: Token<Counted>): Gap[] {
  const islandAt = new Map(board.clues(token).map((placed) => [placed.cell, placed]));
  return board.clues(token).flatMap((one) =>
    ([RIGHT, DOWN] as const).flatMap((way): Gap[] => {
      const other = islandAt.get(board.ray(one.cell, way).find((cell) => islandAt.has(cell)) ?? -1);
      return other && lines.step(one.cell, way) !== never ? [{ ends: [one, other], way }] : [];
    }),
  );
}

export const oneEachWay = (token: Token<Counted>): Technique => ({
  name: 'at least one',
  cost: 2,
  says: 'An island has at least one bridge in a direction if its other directions cannot take all that it needs.',
  needs: ['bridges'],
  constrain(model, board) {
    const { lines } = model;
    for (const placed of board.clues(token)) {
      const {
        cell,
        clue: { count = 0 },
      } = placed;
      const ways = DIRECTIONS.filter((way) => lines.step(cell, way) !== model.never);
      model.about([placed], () => {
        for (const way of count > 2 ? ways : []) {
          const others = ways.filter((own) => own !== way);
          const ends = others.flatMap((own) => [lines.step(cell, own), lines.count(cell, own, 2)]);
          model.atLeast(count, ends, not(lines.step(cell, way)));
        }
      });
    }
  },
});

export function isolationTechniques(token: Token<Counted>): Technique[] {
  function partPairs(model: Model, board: Board): void {
    if (board.clues(token).length <= 2) return;
    for (const { ends, way } of gapsOf(model, board, token)) {
      const [count = 0, other] = ends.map(({ clue }) => clue.count);
      if (count === other && count <= 2)
        model.about(ends, () => model.clause([not(model.lines.count(ends[0].cell, way, count))]));
    }
  }

  const keepGroupsOpen =
    (model: Model, board: Board): Finder =>
    (factOf) => {
      const islands = board.clues(token);
      const gaps = gapsOf(model, board, token).map(({ ends, way }) => {
        const [step, one, two] = [
          model.lines.step(ends[0].cell, way),
          ...[1, 2].map((count) => model.lines.count(ends[0].cell, way, count)),
        ];
        return { ends, counts: [one, two], built: [step, two].filter(factOf) };
      });
      const groupOf = new Map(islands.map((island) => [island, [island]]));
      const joined = (ends: readonly Island[]): Island[] => [...new Set(ends.flatMap((end) => groupOf.get(end) ?? []))];
      for (const { ends } of gaps.filter(({ built }) => built.length > 0)) {
        const group = joined(ends);
        for (const island of group) groupOf.set(island, group);
      }
      return gaps.flatMap(({ ends, counts, built }) =>
        counts.flatMap((literal, index): Finding[] => {
          if (factOf(literal) !== undefined || index < built.length) return [];
          const group = joined(ends);
          const causes = gaps.filter((gap) => group.includes(gap.ends[0])).flatMap((gap) => gap.built);
          const wanted = group.reduce((sum, { clue }) => sum + (clue.count ?? Number.POSITIVE_INFINITY), 0);
          const isShut = group.length < islands.length && wanted === 2 * (causes.length + index + 1 - built.length);
          return isShut
            ? [{ marks: [not(literal)], causes, origins: group.map(({ slot }) => ({ clues: [slot] })) }]
            : [];
        }),
      );
    };

  const needs = ['bridges', 'bridge-counts'];
  return [
    {
      name: 'isolated pair',
      cost: 2,
      says: 'A bridge between two 1s, or a double one between two 2s, would cut them off from the other islands.',
      needs,
      constrain: partPairs,
    },
    {
      name: 'isolated group',
      cost: 4,
      says: 'Bridges that use up the last of a group of islands would cut it off from the others.',
      needs,
      finder: keepGroupsOpen,
    },
  ];
}
