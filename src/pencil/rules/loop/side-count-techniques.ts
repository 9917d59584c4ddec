// Slitherlink's patterns. Each looks at a corner of a numbered cell, where two of its sides meet two others.
import { DIRECTIONS, DOWN, opposite, RIGHT } from '../../../base/grid.ts';
import type { Counted, Token } from '../../../core/token.ts';
import type { Board, Placed } from '../../core/board.ts';
import { type Literal, not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import type { Finder, Finding, Technique } from '../../core/technique.ts';
import { Colouring, type Reason, squareAt, together } from './colouring.ts';
import { CORNERS, type Corner, cornersOf, type Pair, sideOf } from './corners.ts';
import { standing } from './standing-clues.ts';

type Case = [conditions: Literal[], results: Literal[]];

/** Each two of a cell's four sides, and then the other two. */
const PAIRINGS = [
  [0, 1, 2, 3],
  [2, 3, 0, 1],
  [0, 2, 1, 3],
  [1, 3, 0, 2],
  [0, 3, 1, 2],
  [1, 2, 0, 3],
];

const isOneToThree = ({ count = 0 }: Counted): boolean => count >= 1 && count <= 3;

/** Where numbers may lie, `truthAt` gives the literal that the one in a cell does not. */
export function sideCountTechniques(
  token: Token<Counted>,
  truthAt?: (model: Model, cell: number) => Literal,
): Technique[] {
  const about = (model: Model, clues: readonly Placed<Counted>[], constrain: () => void): void =>
    model.about(clues, () =>
      truthAt ? model.provided(model.all(clues.map(({ cell }) => truthAt(model, cell))), constrain) : constrain(),
    );
  const numbered = (board: Board, count: number): Placed<Counted>[] =>
    board.clues(token).filter(({ clue }) => clue.count === count);

  /** States that some sides are settled at each corner of each such number, if all the conditions hold. */
  const atCorners =
    (count: number, cases: (corner: Corner) => Case[]): Technique['constrain'] =>
    (model, board) => {
      for (const placed of numbered(board, count)) {
        about(model, [placed], () => {
          for (const corner of cornersOf(model, board, placed.cell)) {
            for (const [conditions, results] of cases(corner)) {
              const unless = conditions.map(not);
              for (const result of results) model.clause([...unless, result]);
            }
          }
        });
      }
    };
  const bothWays = ([one, other]: Pair): Pair[] => [
    [one, other],
    [other, one],
  ];

  function neighbouringThrees(model: Model, board: Board): void {
    const threes = numbered(board, 3);
    for (const one of threes) {
      for (const direction of [RIGHT, DOWN] as const) {
        const other = threes.find(({ cell }) => cell === board.step(one.cell, direction));
        if (!other) continue;
        about(model, [one, other], () => {
          model.clause([sideOf(model, board, one.cell, opposite(direction))]);
          model.clause([sideOf(model, board, other.cell, direction)]);
          for (const aside of DIRECTIONS.filter((way) => way % 2 !== direction % 2)) {
            const next = board.step(one.cell, aside);
            if (next !== undefined) model.clause([not(sideOf(model, board, next, direction))]);
          }
        });
        // Without the line between them the loop would go round just these two, which a number elsewhere forbids.
        const isFar = ({ cell, clue }: Placed<Counted>): boolean =>
          (clue.count ?? 0) > 0 &&
          [one, other].every((own) => own.cell !== cell && !board.around(own.cell).includes(cell));
        const far = board.clues(token).find(isFar);
        if (far) about(model, [one, other, far], () => model.clause([sideOf(model, board, one.cell, direction)]));
      }
    }
  }

  function diagonalThrees(model: Model, board: Board): void {
    const clueAt = new Map(board.clues(token).map((placed) => [placed.cell, placed]));
    for (const first of numbered(board, 3)) {
      cornersOf(model, board, first.cell).forEach(({ far, across }, index) => {
        const chain = [first];
        for (let next = clueAt.get(across ?? -1); next && (chain.length === 1 || chain.at(-1)?.clue.count === 2); ) {
          chain.push(next);
          next = clueAt.get(cornersOf(model, board, next.cell)[index].across ?? -1);
        }
        if (chain.length > 1 && chain.at(-1)?.clue.count === 3)
          about(model, chain, () => far.map((side) => model.clause([side])));
      });
    }
  }

  /** For each corner there is a literal that just one line passes through it diagonally, from the cell's sides to the outer ones. */
  function countCorners(model: Model, board: Board): void {
    const passes = new Map<number, Literal>();
    const tie = (odd: Literal, [one, other]: Pair): void => {
      model.clause([not(odd), one, other]);
      model.clause([not(odd), not(one), not(other)]);
      model.clause([odd, not(one), other]);
      model.clause([odd, one, not(other)]);
    };
    const clues = board.clues(token).filter(({ clue }) => isOneToThree(clue));
    for (const { name, near, outer } of clues.flatMap(({ cell }) => cornersOf(model, board, cell))) {
      if (passes.has(name)) continue;
      const odd = model.fresh();
      passes.set(name, odd);
      tie(odd, near);
      tie(odd, outer);
    }
    for (const placed of clues) {
      about(model, [placed], () => {
        const corners = cornersOf(model, board, placed.cell);
        corners.forEach(({ name, farName, near }, index) => {
          const [odd, farOdd] = [name, farName].map((own) => passes.get(own) as Literal);
          const same = placed.clue.count === 2 ? farOdd : not(farOdd);
          model.clause([not(odd), same]);
          model.clause([odd, not(same)]);
          if (placed.clue.count === 2) model.clause([odd, passes.get(corners[(index + 1) % 4].name) as Literal]);
          else for (const side of near) model.clause([odd, placed.clue.count === 3 ? side : not(side)]);
        });
      });
    }
  }

  /** Where a line is known to reach a corner from one side, at most one of the sides opposite it there is drawn. */
  function boundCorners(model: Model, board: Board): void {
    const some = new Map<number, Literal>();
    const hasAny = (pair: Pair): Literal => {
      const [low, high] = pair[0] < pair[1] ? pair : [pair[1], pair[0]];
      const name = (high * (high + 1)) / 2 + low;
      const literal = some.get(name) ?? model.any(pair);
      some.set(name, literal);
      return literal;
    };
    const lacksAny = ([one, other]: Pair): Literal => hasAny([not(one), not(other)]);
    for (const placed of board.clues(token).filter(({ clue }) => isOneToThree(clue))) {
      for (const { near, far, outer } of cornersOf(model, board, placed.cell)) {
        const [hasNear, hasFar, hasOuter] = [near, far, outer].map(hasAny);
        const [lacksNear, lacksFar, lacksOuter] = [near, far, outer].map(lacksAny);
        model.clause([not(hasOuter), lacksNear]);
        model.clause([not(hasNear), lacksOuter]);
        model.clause([not(hasNear), not(lacksNear), hasOuter]);
        model.clause([not(hasOuter), not(lacksOuter), hasNear]);
        const clauses = [
          [[lacksNear], [not(hasNear), not(hasFar)], [hasNear, hasFar]],
          [
            [not(lacksNear), hasFar],
            [not(hasNear), lacksFar],
          ],
          [[hasNear], [not(lacksNear), not(lacksFar)], [lacksNear, lacksFar]],
        ][Number(placed.clue.count) - 1];
        about(model, [placed], () => clauses.map((clause) => model.clause(clause)));
      }
    }
  }

  /** For a 1 and a number beside it, where the side between them leads on into a cross or off the board. */
  const besideOnes =
    (count: number, marksOf: (shared: Literal, along: Literal) => Literal[]): Technique['constrain'] =>
    (model, board) => {
      const clueAt = new Map(numbered(board, count).map((placed) => [placed.cell, placed]));
      for (const one of numbered(board, 1)) {
        cornersOf(model, board, one.cell).forEach(({ near, outer }, index) => {
          for (const axis of [0, 1]) {
            const other = clueAt.get(board.step(one.cell, CORNERS[index][axis]) ?? -1);
            if (!other) continue;
            about(model, [one, other], () => {
              for (const mark of marksOf(near[1 - axis], outer[axis])) model.clause([outer[1 - axis], mark]);
            });
          }
        });
      }
    };

  const colourCells =
    (model: Model, board: Board): Finder =>
    (factOf) => {
      const colouring = new Colouring(model, factOf);
      const clues = standing(model, board.clues(token), factOf)
        .filter(({ cell, clue }) => isOneToThree(clue) && (!truthAt || factOf(truthAt(model, cell))))
        .map(({ cell, slot, clue }) => {
          const [row, column] = board.point(cell);
          const beside = [
            [row - 1, column],
            [row, column + 1],
            [row + 1, column],
            [row, column - 1],
          ];
          return {
            count: clue.count,
            own: { causes: truthAt ? [truthAt(model, cell)] : [], origins: [{ clues: [slot] }] },
            sides: DIRECTIONS.map((way) => sideOf(model, board, cell, way)),
            squares: beside.map(([down, across]) => squareAt(model.loop.points, down, across)),
          };
        })
        .filter(({ sides }) => sides.some((side) => factOf(side) === undefined));
      for (let isNews = true; isNews; ) {
        isNews = false;
        const findings: Finding[] = [];
        for (const { count, own, sides, squares } of clues) {
          for (const [first, second, third, fourth] of PAIRINGS) {
            const differ = colouring.differ(squares[first], squares[second]);
            if (differ === undefined) continue;
            const reason = (): Reason => together([own, colouring.why(squares[first], squares[second])]);
            // The odd side of a 1 or a 3 is one of two that differ, and neither of two that are alike.
            const even = count === 2 ? [] : differ ? [third, fourth] : [first, second];
            const marks = even.map((way) => (count === 3 ? sides[way] : not(sides[way])));
            if (marks.some((mark) => factOf(mark) === undefined)) findings.push({ marks, ...reason() });
            if (colouring.differ(squares[third], squares[fourth]) !== undefined) continue;
            colouring.link(squares[third], squares[fourth], differ === (count === 2), reason());
            isNews = true;
          }
        }
        findings.push(...colouring.findings());
        if (findings.length > 0) return findings;
      }
      return [];
    };

  const needs = ['single-loop'];
  return [
    {
      name: '3 in a corner',
      cost: 2,
      says: 'Where no line can leave a corner of a 3, its two sides there are both drawn or both not, and a 3 cannot lack two. If it lacks one there, a line leaves the corner.',
      needs,
      constrain: atCorners(3, ({ near, outer }) => [[outer.map(not), [...near]]]),
    },
    {
      name: '1 in a corner',
      cost: 2,
      says: 'Where no line can leave a corner of a 1, its two sides there are both drawn or both not, and a 1 cannot have two. If it has one there, a line leaves the corner.',
      needs,
      constrain: atCorners(1, ({ near, outer }) => [[outer.map(not), near.map(not)]]),
    },
    {
      name: 'line into a 3',
      cost: 2,
      says: 'A line that reaches a corner of a 3 takes just one of its sides there, so the two far sides are drawn.',
      needs,
      constrain: atCorners(3, ({ far, outer }) =>
        bothWays(outer).map(([line, other]) => [[line], [...far, not(other)]]),
      ),
    },
    {
      name: 'line into a 1',
      cost: 2,
      says: 'A line that has to enter a corner of a 1 takes its one side there. If that side has to be there, a line leaves the corner.',
      needs,
      constrain: atCorners(1, ({ far, outer }) =>
        bothWays(outer).flatMap(([line, other]): Case[] => [
          [[line, not(other)], far.map(not)],
          [[...far.map(not), not(other)], [line]],
          [[...far.map(not), other], [not(line)]],
        ]),
      ),
    },
    {
      name: 'neighbouring 3s',
      cost: 2,
      says: 'The loop winds through two 3s side by side like an S, so it has the side between them and the two beyond.',
      needs,
      constrain: neighbouringThrees,
    },
    {
      name: 'diagonal 3s',
      cost: 2,
      says: 'Of two 3s that touch at a corner, or with only 2s between them on a diagonal, each has its two far sides.',
      needs,
      constrain: diagonalThrees,
    },
    {
      name: '2 in a corner',
      cost: 3,
      says: 'Where no line can leave a corner of a 2, it has both sides there or both far ones. Either way, one line leaves each of its other two corners.',
      needs,
      constrain: atCorners(2, ({ near, far, outer, farOuter, besideOuter }) => {
        const shut = outer.map(not);
        return [
          ...besideOuter.flatMap(([one, other]): Case[] => [
            [[...shut, not(one)], [other]],
            [[...shut, one], [not(other)]],
          ]),
          ...[...farOuter, ...far.map(not)].map((mark): Case => [[...shut, mark], [near[0]]]),
        ];
      }),
    },
    {
      name: 'line into a 2',
      cost: 3,
      says: 'A line that reaches a corner of a 2 leaves it at most one side there. If a far side is ruled out, the line goes in and the other far side is drawn.',
      needs,
      constrain: atCorners(2, ({ far, outer }) =>
        bothWays(outer).flatMap(([line, other]) =>
          bothWays(far).map(
            ([cross, side]): Case => [
              [line, not(cross)],
              [side, not(other)],
            ],
          ),
        ),
      ),
    },
    {
      name: '1 and 3 on an edge',
      cost: 3,
      says: 'Where a 1 and a 3 stand side by side against an edge or a cross, the 3 has its side along that edge, which then uses up the 1.',
      needs,
      constrain: besideOnes(3, (_shared, along) => [along]),
    },
    {
      name: 'two 1s on an edge',
      cost: 3,
      says: 'A line between two 1s that stand against an edge or a cross would have to turn, and give one of them a second side.',
      needs,
      constrain: besideOnes(1, (shared) => [not(shared)]),
    },
    {
      name: 'corner counting',
      cost: 4,
      says: 'At each corner of a number, one line passes in or none does. A 2 hands that on to its far corner, and a 1 or a 3 the opposite.',
      needs,
      constrain: countCorners,
    },
    {
      name: 'at most one, at least one',
      cost: 6,
      says: 'A corner that gets at least one line from one cell leaves at most one for the cell across it. A number then needs the rest from its far sides.',
      needs,
      constrain: boundCorners,
    },
    {
      name: 'colouring',
      cost: 7,
      says: 'Mark which cells are on the same side of the loop. If two neighbours of a number differ, just one has a line towards it; if they are alike, both or neither.',
      needs,
      finder: colourCells,
    },
  ];
}
