import { DIRECTIONS, type Direction, DOWN, opposite, RIGHT } from '../../../base/grid.ts';
import { zeros } from '../../../base/slab.ts';
import { flagParameter, type Signature } from '../../../core/rule-kind.ts';
import {
  type Counted,
  defineToken,
  numbersFrom,
  numberToken,
  readCount,
  unknownCount,
  writeCount,
} from '../../../core/token.ts';
import type { Mark } from '../../../picture/picture.ts';
import { type Answer, checkCount, countTrue, either, type Fact } from '../../core/answer.ts';
import { ROUTINE } from '../../core/basic-techniques.ts';
import type { Board } from '../../core/board.ts';
import { type Literal, not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import { CELLS } from '../../core/places.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import type { Technique } from '../../core/technique.ts';
import { clueSubjects, eachFilling, type Ways, waysOfClues } from '../ways/ways.ts';
import { Beams, mirror } from './beams.ts';
import { BLACK, wall, withoutNumber } from './wall.ts';

const numberedWall = defineToken<Counted>({
  ...numberToken('a wall with so many adjacent bulbs', 0, 4),
  solid: true,
  called: 'black cells',
  offers: (cell, { bulbs }, board) => [String(countTrue(board.around(cell).map((next) => bulbs[next])))],
  weaker: withoutNumber,
  isSwitchable: true,
  mostZeros: 0.25,
  draw: (clue) => [BLACK, { shape: 'text', text: writeCount(clue) }],
});
const circledWall = defineToken<Counted>({
  looks: '(0)-(4), (?)',
  means: 'a wall that light strikes on so many sides',
  solid: true,
  called: 'black cells',
  legend: unknownCount,
  read: (text) => (/^\(.+\)$/.test(text) ? readCount(text.slice(1, -1), 0, 4) : undefined),
  write: (clue) => `(${writeCount(clue)})`,
  values: () => numbersFrom(0, 4).map((number) => `(${number})`),
  offers: (cell, { bulbs }, board) => [`(${countTrue(sidesStruck(new Beams(board), cell, bulbs))})`],
  weaker: withoutNumber,
  draw: (clue) => [BLACK, { shape: 'circle' }, { shape: 'text', text: writeCount(clue) }],
});

function sidesStruck(beams: Beams, cell: number, bulbs: readonly Fact[]): Fact[] {
  const sides: Fact[] = [false, false, false, false];
  for (const direction of DIRECTIONS) {
    beams.follow(cell, direction, (source) => {
      sides[direction] = either(sides[direction], bulbs[source]);
    });
  }
  return sides;
}

/** Whether some cell would be dark if the mirrors were plain walls. */
function needsMirrors({ bulbs }: Answer, board: Board): boolean {
  const seesBulb = (cell: number, direction: Direction): boolean =>
    bulbs[board.ray(cell, direction).find((seen) => bulbs[seen] || board.isSolid(seen)) ?? cell] === true;
  return board
    .cells((cell) => !board.isSolid(cell) && !bulbs[cell])
    .some((cell) => !DIRECTIONS.some((direction) => seesBulb(cell, direction)));
}

function litCells({ bulbs }: Answer, board: Board): Mark[] {
  const beams = new Beams(board);
  const lit = new Set(board.cells((cell) => bulbs[cell] === true));
  for (const bulb of [...lit]) {
    for (const direction of DIRECTIONS) beams.follow(bulb, direction, (cell) => lit.add(cell));
  }
  return [...lit].map((cell) => ({ shape: 'light', at: CELLS.at(cell, board) }));
}

const ONLY_LIGHT: Technique = {
  name: 'only light',
  cost: 1,
  says: 'A dark cell has only one place left from which a bulb can light it.',
};

const UNSEEN = -1;
const IN_RUN = -2;

/** A run is the cells of one whole path of light. It has a bulb at most, and each cell lies on a run that has one. */
function lightRuns(model: Model, board: Board): void {
  const { bulbs } = model;
  const beams = new Beams(board);
  /** Two slots to a cell, for its run down and its run across: the literal that the run has a bulb. */
  const shining = zeros(Int32Array, 2 * board.size).fill(UNSEEN);
  let slots: number[] = [];
  let members: Literal[] = [];
  const pass = (cell: number, heading: Direction): void => {
    const slot = 2 * cell + (heading & 1);
    if (shining[slot] === IN_RUN) return;
    // Mirrors can lead a run across itself, and that cell counts once.
    if (shining[slot ^ 1] !== IN_RUN) members.push(bulbs[cell]);
    shining[slot] = IN_RUN;
    slots.push(slot);
  };
  for (let cell = 0; cell < board.size; cell++) {
    if (board.isSolid(cell)) continue;
    for (const direction of [RIGHT, DOWN] as const) {
      if (shining[2 * cell + (direction & 1)] !== UNSEEN) continue;
      slots = [];
      members = [];
      pass(cell, direction);
      beams.follow(cell, direction, pass);
      beams.follow(cell, opposite(direction), pass);
      model.by(ROUTINE, () => model.atMost(1, members));
      model.by(ONLY_LIGHT, () => {
        const shines = model.any(members);
        for (const slot of slots) shining[slot] = shines;
      });
    }
    const origin = model.isExplaining ? { idea: `the dark cell ${board.shownName([cell])}` } : {};
    model.from(origin, () => model.by(ONLY_LIGHT, () => model.clause([shining[2 * cell], shining[2 * cell + 1]])));
  }
}

const LIGHTING: Signature = { options: [flagParameter('mirrors', 'mirrors may turn the light')] };

/** Akari's rule. Every solid cell is a wall to it. */
export const lighting = ruleKind('lighting', LIGHTING, (options: { mirrors?: boolean } = {}) => {
  const { mirrors = false } = options;
  const turning =
    ' A half-black cell is a mirror, which needs no light. Light that enters it by one open side leaves by the other, and may return to its own bulb. Its other two sides stop light.';
  return {
    says: `Place bulbs so that every white cell is lit. A bulb lights its own cell, and its row and column as far as the first cell that is not white. No bulb lights another.${mirrors ? turning : ''}`,
    uses: ['bulbs'],
    tokens: mirrors ? [mirror] : [],
    constrain: lightRuns,
    techniques: [ONLY_LIGHT],
    showInPlay: litCells,
    matters: mirrors ? needsMirrors : undefined,
    check({ bulbs }, board, report) {
      const beams = new Beams(board);
      const mayBeLit = zeros(Uint8Array, board.size);
      for (let source = 0; source < board.size; source++) {
        if (bulbs[source] === false || board.isSolid(source)) continue;
        mayBeLit[source] = 1;
        const light = (cell: number): void => {
          mayBeLit[cell] = 1;
          if (bulbs[source] && bulbs[cell] && source < cell) report([source, cell], 'these bulbs light each other');
        };
        for (const direction of DIRECTIONS) beams.follow(source, direction, light);
      }
      const dark = board.cells((cell) => !mayBeLit[cell] && !board.isSolid(cell));
      if (dark.length > 0) report(dark, 'no light reaches here');
    },
  };
});

const DIAGONAL: Technique = {
  name: "a number's diagonal",
  cost: 3,
  says: 'A bulb at the corner of a number would light two of its sides, and leave it too few.',
  needs: ['lighting'],
  constrain(model, board) {
    const { bulbs } = model;
    for (const placed of board.clues(numberedWall)) {
      const { count } = placed.clue;
      if (!count) continue;
      const sides = board.around(placed.cell);
      model.about([placed], () => {
        for (const corner of board.touching(placed.cell).filter((cell) => !sides.includes(cell))) {
          const lit = board.around(corner);
          const left = sides.filter((side) => !lit.includes(side)).map((side) => bulbs[side]);
          if (left.length < count) model.clause([not(bulbs[corner])]);
          else if (count === 1) model.clause([not(bulbs[corner]), ...left]);
          else for (const bulb of left) model.clause([not(bulbs[corner]), bulb]);
        }
      });
    }
  },
};

const BULBS_ROUND: Ways = {
  marks: ({ bulbs }) => bulbs,
  subjects(sketch, model, board) {
    const numbered = board.clues(numberedWall).filter(({ clue }) => clue.count);
    return clueSubjects(sketch, model, numbered, ({ cell }, visit) =>
      eachFilling(sketch, model.bulbs, board.around(cell), visit),
    );
  },
};

export const adjacentBulbs = ruleKind('adjacent-bulbs', {}, () => ({
  says: (board) =>
    `A number${board?.slots.tokensAt(0).includes(circledWall) ? ' with no circle' : ''} counts the bulbs that share a side with its cell.`,
  uses: ['bulbs'],
  tokens: [wall, numberedWall],
  techniques: [DIAGONAL, ...waysOfClues('number', BULBS_ROUND)],
  usualSymmetry: 'rotational',
  constrain(model, board) {
    const { bulbs } = model;
    model.eachClue(numberedWall, ({ cell, clue }) =>
      model.exactly(
        clue.count,
        board.around(cell).map((next) => bulbs[next]),
      ),
    );
  },
  check({ bulbs }, board, report) {
    for (const { cell, clue } of board.clues(numberedWall)) {
      checkCount(
        cell,
        clue.count,
        board.around(cell).map((next) => bulbs[next]),
        report,
      );
    }
  },
}));

/** Light is reversible, so a side is struck when a beam sent out from it would meet a bulb. */
export const struckSides = ruleKind('struck-sides', {}, () => ({
  says: 'A circled number instead counts the sides of its cell that light strikes head-on, from near or far.',
  uses: ['bulbs'],
  tokens: [circledWall],
  constrain(model, board) {
    const beams = new Beams(board);
    model.eachClue(circledWall, ({ cell, clue }) => {
      const sides = DIRECTIONS.map((direction) => {
        const sources: Literal[] = [];
        beams.follow(cell, direction, (source) => sources.push(model.bulbs[source]));
        return model.any(sources);
      });
      model.exactly(clue.count, sides);
    });
  },
  check({ bulbs }, board, report) {
    const beams = new Beams(board);
    for (const { cell, clue } of board.clues(circledWall)) {
      checkCount(cell, clue.count, sidesStruck(beams, cell, bulbs), report);
    }
  },
}));
