import { DIRECTIONS } from '../../../base/grid.ts';
import { turnArrow } from '../../../base/turn.ts';
import { defineToken, EMPTY } from '../../../core/token.ts';
import type { ShipPart } from '../../../picture/picture.ts';
import type { Fact } from '../../core/answer.ts';
import type { Board } from '../../core/board.ts';
import { not } from '../../core/builder.ts';
import { ruleKind } from '../../core/rule-kind.ts';

const WATER = '~';
const ANY_PART = '?';
const MIDDLE = '+';
const PARTS: Readonly<Record<string, ShipPart>> = {
  '^': 'up',
  '>': 'right',
  v: 'down',
  '<': 'left',
  [MIDDLE]: 'middle',
  o: 'whole',
  [WATER]: 'water',
};
/** The ends, by the direction in which the rest of their ship lies. */
const ENDS = ['v', '<', '^', '>'];

/** The part that a cell is, given which of the cells round it are shaded, by direction. */
function partBetween(sides: readonly Fact[]): string {
  const [up, right, down, left] = sides;
  if ((up && down) || (left && right)) return MIDDLE;
  const directions = DIRECTIONS.filter((direction) => sides[direction]);
  if (directions.length === 0) return 'o';
  return directions.length === 1 ? ENDS[directions[0]] : ANY_PART;
}

const sidesOf = <Item>(byCell: readonly Item[], beyond: Item, board: Board, cell: number): Item[] =>
  DIRECTIONS.map((direction) => {
    const next = board.step(cell, direction);
    return next === undefined ? beyond : byCell[next];
  });

/** Every way to fill the facts that are open. */
const fillings = (facts: readonly Fact[]): Fact[][] =>
  facts.reduce<Fact[][]>(
    (ways, fact) => ways.flatMap((way) => (fact === undefined ? [true, false] : [fact]).map((own) => [...way, own])),
    [[]],
  );

const shipPart = defineToken<string>({
  looks: '^ > v < + o ? ~',
  means: 'the end of a ship that points that way, a middle part, a ship of one cell, any part, or water',
  read: (text) => [...Object.keys(PARTS), ANY_PART].find((sign) => sign === text.toLowerCase()),
  turned: turnArrow,
  write: (sign) => sign,
  values: () => [...Object.keys(PARTS), ANY_PART],
  draw: (sign) => [sign === ANY_PART ? { shape: 'text', text: sign } : { shape: 'ship', part: PARTS[sign] }],
  legend: (sign) => sign === ANY_PART && 'A question mark is some part of a ship.',
  offers: (cell, { shaded }, board) => [shaded[cell] ? partBetween(sidesOf(shaded, false, board, cell)) : WATER],
  weaker: () => [EMPTY],
  isSwitchable: true,
  isLastResort: true,
});

export const shipParts = ruleKind('ship-parts', {}, () => ({
  says:
    'Cells with waves are water, and stay unshaded. The parts of ships that are shown are shaded: a circle is a whole ship, ' +
    'a square has more of its ship on two opposite sides, and a rounded part is the end of a ship that goes on from its flat side.',
  uses: ['shaded'],
  tokens: [shipPart],
  matters: () => true,
  constrain(model, board) {
    const { shaded } = model;
    model.eachClue(shipPart, ({ cell, clue }) => {
      model.clause([clue === WATER ? not(shaded[cell]) : shaded[cell]]);
      if (clue === WATER || clue === ANY_PART) return;
      const sides = sidesOf(shaded, model.never, board, cell);
      const [up, right, down, left] = sides;
      if (clue === MIDDLE)
        for (const upright of [up, down]) for (const flat of [left, right]) model.clause([upright, flat]);
      else for (const [direction, side] of sides.entries()) model.clause([ENDS[direction] === clue ? side : not(side)]);
    });
  },
  check({ shaded }, board, report) {
    for (const { cell, clue } of board.clues(shipPart)) {
      if (shaded[cell] === (clue === WATER)) {
        report([cell], clue === WATER ? 'this water is shaded' : 'this part of a ship is not shaded');
      } else if (clue !== WATER && clue !== ANY_PART) {
        const ways = fillings(sidesOf<Fact>(shaded, false, board, cell));
        if (!ways.some((sides) => partBetween(sides) === clue))
          report([cell], 'the shading makes this another part of a ship than it shows');
      }
    }
  },
}));
