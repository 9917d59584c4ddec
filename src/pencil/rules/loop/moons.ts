import { DIRECTIONS } from '../../../base/grid.ts';
import { defineToken, EMPTY, type Token } from '../../../core/token.ts';
import type { Answer } from '../../core/answer.ts';
import type { Board } from '../../core/board.ts';
import { not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import type { Technique } from '../../core/technique.ts';
import { regionsKey } from '../regions-key.ts';
import type { Demand } from './region-techniques.ts';

const LETTERS = ['m', 's'];

/** Worked out once for all the cells of a board. */
const turnsByBoard = new WeakMap<Board, { answer: Answer; turns: number[] }>();

/** By region: 0 for moons and 1 for suns, in turn along the loop, so as to keep most of the clues so far. */
function turnsOf(answer: Answer, board: Board, texts: readonly string[]): number[] {
  const known = turnsByBoard.get(board);
  if (known?.answer === answer) return known.turns;
  const order = [...new Set(answer.loop.trace().map((cell) => board.regionOf(cell)))];
  const first = board.regions.map((_, region) => order.indexOf(region) & 1);
  let agreement = 0;
  for (const cell of board.cells((place) => LETTERS.includes(texts[place]))) {
    const isOwn = texts[cell] === LETTERS[first[board.regionOf(cell) ?? 0]];
    agreement += isOwn === answer.loop.visits(cell) ? 1 : -1;
  }
  const turns = agreement < 0 ? first.map((turn) => 1 - turn) : first;
  turnsByBoard.set(board, { answer, turns });
  return turns;
}

/** A silent one demands nothing, but it may still be the one that its region's loop takes. */
type Presence = 'shown' | 'silent';

function bodyToken(shape: 'moon' | 'sun'): Token<Presence> {
  const letter = shape[0];
  return defineToken<Presence>({
    looks: letter,
    means: `a ${shape}`,
    read: (text) => (text.toLowerCase() === letter ? 'shown' : undefined),
    write: () => letter,
    values: () => [letter],
    draw: () => [{ shape }],
    offers(cell, answer, board, texts) {
      const isOwn = LETTERS[turnsOf(answer, board, texts)[board.regionOf(cell) ?? 0]] === letter;
      return isOwn === answer.loop.visits(cell) ? [letter] : [];
    },
    weaker: () => [EMPTY],
    silent: () => 'silent',
  });
}

const moon = bodyToken('moon');
const sun = bodyToken('sun');
const KINDS = [
  { token: moon, name: 'moon' },
  { token: sun, name: 'sun' },
];

const among = (board: Board, token: Token<Presence>, cells: readonly number[]): number[] =>
  cells.filter((cell) => board.clueAt(token, cell) === 'shown');

/** What a region's moons and suns ask of a route through it. */
export function oneKindOf(board: Board, region: readonly number[]): Demand | undefined {
  const [moons, suns] = [moon, sun].map((token) => board.clues(token).filter(({ cell }) => region.includes(cell)));
  const clues = [...moons, ...suns];
  if (clues.length === 0 || clues.some(({ clue }) => clue === 'silent')) return undefined;
  const takesJust = (kind: typeof clues, cells: ReadonlySet<number>): boolean =>
    kind.length > 0 && clues.every((placed) => cells.has(placed.cell) === kind.includes(placed));
  return { clues, suits: (cells) => takesJust(moons, cells) || takesJust(suns, cells) };
}

/** No step joins two neighbours that have clues of the same kind, or not, in the same region, or not. */
const keepApart =
  ({ isAlike, isWithin }: { isAlike: boolean; isWithin: boolean }): Technique['constrain'] =>
  (model, board) => {
    const shown = [moon, sun].flatMap((token) => board.clues(token)).filter(({ clue }) => clue === 'shown');
    const clueAt = new Map(shown.map((placed) => [placed.cell, placed]));
    board.eachPair((from, to, direction) => {
      const [one, other] = [clueAt.get(from), clueAt.get(to)];
      if (!one || !other || (board.regionOf(from) === board.regionOf(to)) !== isWithin) return;
      if ((board.clueAt(moon, from) === board.clueAt(moon, to)) === isAlike)
        model.about([one, other], () => model.clause([not(model.loop.step(from, direction))]));
    });
  };

const ONE_KIND: Technique = {
  name: 'moons or suns',
  cost: 1,
  says: 'A region takes all its clues of one kind and none of the other, so one clue decides them all.',
};
const IN_TURN: Technique = {
  name: 'moons and suns in turn',
  cost: 2,
  says: 'The loop goes from moons to suns and back, so no line joins two regions that take the same kind.',
};
const MOON_BESIDE_SUN: Technique = {
  name: 'moon beside sun',
  cost: 1,
  says: 'The loop never visits both kinds in one region, so no line joins a moon to a sun there.',
  needs: ['single-loop'],
  constrain: keepApart({ isAlike: false, isWithin: true }),
};
const ALIKE_ACROSS: Technique = {
  name: 'alike across a border',
  cost: 1,
  says: 'The next region takes the other kind, so no line crosses a border between two moons or two suns.',
  needs: ['single-loop'],
  constrain: keepApart({ isAlike: true, isWithin: false }),
};

/** A board that is being planted has yet to get its moons and suns, so a region may do without. */
function takeOneKind(model: Model, board: Board, needsOne: boolean): void {
  model.eachRegion((cells) => {
    const takesMoons = model.fresh();
    const isExcused =
      !needsOne || cells.some((cell) => KINDS.some(({ token }) => board.clueAt(token, cell) === 'silent'));
    for (const token of [moon, sun]) {
      const isTaken = token === moon ? takesMoons : not(takesMoons);
      const visits = among(board, token, cells).map((cell) => model.loop.visits(cell));
      if (visits.length === 0 && !isExcused) model.clause([not(isTaken)]);
      for (const visit of visits) {
        model.clause([not(isTaken), visit]);
        model.clause([isTaken, not(visit)]);
      }
    }
  });
}

export const moonsOrSuns = ruleKind('moons-or-suns', {}, () => ({
  says: 'In each region, the loop visits all the moons and no sun, or all the suns and no moon. It visits at least one.',
  uses: ['loop'],
  on: 'cells',
  tokens: [moon, sun],
  keys: { regions: regionsKey() },
  techniques: [MOON_BESIDE_SUN],
  constrain: (model, board) => model.by(ONE_KIND, () => takeOneKind(model, board, true)),
  constrainForPlanting: (model, board) => takeOneKind(model, board, false),
  // Any region can be given moons and suns that suit it.
  regionPenalty: () => 0,
  matters: () => true,
  check({ loop }, board, report) {
    for (const cells of board.regions) {
      const [moons, suns] = KINDS.map(({ token, name }) => {
        const own = among(board, token, cells);
        const taken = own.filter((cell) => loop.visits(cell));
        return { name, own, taken, missed: own.filter((cell) => loop.visits(cell) === false) };
      });
      const begun = [moons, suns].filter(({ taken }) => taken.length > 0);
      if (begun.length === 2) report([...moons.taken, ...suns.taken], 'the loop visits both kinds in one region');
      else if (begun[0]?.missed.length > 0) report(begun[0].missed, `the loop leaves out a ${begun[0].name}`);
      else if ([moons, suns].every(({ own, missed }) => missed.length === own.length))
        report(cells, 'the loop visits no moon or sun in this region');
    }
  },
}));

function takeTurns(model: Model, board: Board): void {
  for (const token of [moon, sun]) {
    const takes = board.regions.map((cells) =>
      model.any(among(board, token, cells).map((cell) => model.loop.visits(cell))),
    );
    board.eachPair((from, to, direction) => {
      const [one, other] = [board.regionOf(from), board.regionOf(to)];
      if (one !== other && one !== undefined && other !== undefined)
        model.clause([not(model.loop.step(from, direction)), not(takes[one]), not(takes[other])]);
    });
  }
}

export const moonsAndSunsInTurn = ruleKind('moons-and-suns-in-turn', {}, () => ({
  says: 'The loop never goes from a region where it visits moons to another such region, and likewise for suns.',
  lifted: 'moons and suns in any order',
  uses: ['loop'],
  on: 'cells',
  tokens: [moon, sun],
  keys: { regions: regionsKey() },
  techniques: [ALIKE_ACROSS],
  constrain: (model, board) => model.by(IN_TURN, () => takeTurns(model, board)),
  regionPenalty: () => 0,
  check({ loop }, board, report) {
    for (const { token, name } of KINDS) {
      const taken = board.clues(token).filter(({ cell }) => loop.visits(cell));
      const regions = new Set(taken.map(({ cell }) => board.regionOf(cell)));
      for (const cell of board.cells((place) => regions.has(board.regionOf(place)))) {
        for (const direction of DIRECTIONS.filter((way) => loop.step(cell, way))) {
          const next = board.sides[4 * cell + direction];
          if (next > cell && board.regionOf(next) !== board.regionOf(cell) && regions.has(board.regionOf(next)))
            report([cell, next], `the loop visits ${name}s on both sides of this border`);
        }
      }
    }
  },
}));
