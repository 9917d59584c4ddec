// Nurikabe's techniques. They go by claims, each of which says that a cell belongs to one island.

import type { Counted, Token } from '../../../core/token.ts';
import { REACH } from '../../core/basic-techniques.ts';
import type { Board, Placed } from '../../core/board.ts';
import { type Literal, not } from '../../core/builder.ts';
import { isHole } from '../../core/holes.ts';
import type { Model } from '../../core/model.ts';
import { PerModel } from '../../core/per-model.ts';
import type { Claim } from '../../core/provenance.ts';
import type { Technique } from '../../core/technique.ts';
import type { Sketch } from '../ways/sketch.ts';
import { eachGroup, type Subject, type Ways, waysOfOne, waysOfTwo } from '../ways/ways.ts';

const FINISHED: Technique = {
  name: 'finished island',
  cost: 1,
  says: 'An island that has all its cells is shaded all round.',
};
const BETWEEN: Technique = {
  name: 'between two islands',
  cost: 1,
  says: 'A cell that touches two islands would join them, so it is shaded.',
};
const OUT_OF_REACH: Technique = {
  name: 'out of reach',
  cost: 2,
  says: 'No island can get to this cell without growing too large or touching another, so it is shaded.',
};
const ONLY_WAY: Technique = {
  name: "an island's only way",
  cost: 2,
  says: 'An island needs this cell, to have room enough or to get to a cell that no other can reach.',
};

/** The claims of one rule's islands. */
class Claims {
  readonly onCell: Claim[][];
  /** By the cell of the island's clue. */
  readonly ofIsland: Claim[][];

  constructor(board: Board, claims: readonly Claim[]) {
    this.onCell = board.map(() => []);
    this.ofIsland = board.map(() => []);
    for (const claim of claims) {
      this.onCell[claim.cell].push(claim);
      this.ofIsland[claim.clue].push(claim);
    }
  }
}

const claimsIn = new PerModel<Map<Token<Counted>, () => Claims>>();

/** States the islands of a token's clues, so that each use of them gets its name. */
export function withIslandNames(model: Model, token: Token<Counted>, state: () => void): void {
  const { board, provenance, shaded } = model;
  let own: readonly Claim[] = [];
  let sorted: Claims | undefined;
  const claims = (): Claims => {
    sorted ??= new Claims(board, own);
    return sorted;
  };
  const takesNewCell = (literal: Literal, isKnown: (literal: Literal) => boolean): boolean => {
    const claim = own.find((one) => one.literal === literal);
    return claim ? claim.cell !== claim.clue && !isKnown(not(shaded[claim.cell])) : shaded.includes(not(literal));
  };
  /** By the cells of their clues: the islands that are known to touch a cell, and those of them that are finished. */
  const islandsBeside = (
    cell: number,
    isKnown: (literal: Literal) => boolean,
  ): { all: number[]; finished: number[] } => {
    const { onCell, ofIsland } = claims();
    const holds = (claim: Claim): boolean => claim.cell === claim.clue || isKnown(claim.literal);
    const all = [...new Set(board.around(cell).flatMap((next) => onCell[next].filter(holds).map(({ clue }) => clue)))];
    const isFinished = (clue: number): boolean =>
      ofIsland[clue].filter(holds).length === board.clueAt(token, clue)?.count;
    return { all, finished: all.filter(isFinished) };
  };
  const nameUse: Technique['nameUse'] = (literal, isKnown) => {
    const cell = shaded.indexOf(literal);
    if (cell < 0) return takesNewCell(literal, isKnown) ? ONLY_WAY : reach;
    const { all, finished } = islandsBeside(cell, isKnown);
    if (finished.length > 0) return FINISHED;
    return all.length > 1 ? BETWEEN : OUT_OF_REACH;
  };
  const cluesOfUse: Technique['cluesOfUse'] = (literal, isKnown) => {
    if (!shaded.includes(literal)) return [];
    const { all, finished } = islandsBeside(shaded.indexOf(literal), isKnown);
    return finished.length > 0 ? finished.slice(0, 1) : all;
  };
  // Nobody writes a claim down, so it may cost no more than the cheapest mark that it leads to.
  const reach: Technique = { ...REACH, cost: 1, nameUse, cluesOfUse };
  const before = provenance?.claims.length;
  model.by(reach, state);
  if (!provenance) return;
  own = provenance.claims.slice(before);
  claimsIn.set(model, (claimsIn.get(model) ?? new Map()).set(token, claims));
}

/**
 * Once an island is laid, any other cell that it alone could reach is shaded. That is how a way fails which leaves a pool
 * that only this island could have broken.
 */
function waysOfIsland(sketch: Sketch, model: Model, board: Board, claims: Claims, placed: Placed<Counted>): Subject {
  const { shaded } = model;
  const { onCell, ofIsland } = claims;
  const isOut = ({ literal }: Claim): boolean => sketch.factOf(literal) === false;
  const rivalsOf = (cell: number): Claim[] => onCell[cell].filter(({ clue }) => clue !== placed.cell);
  const joins = (cell: number): Literal => (isHole(board, cell) ? model.never : not(shaded[cell]));
  const isBarred = (cell: number): boolean => {
    const claim = onCell[cell].find(({ clue }) => clue === placed.cell);
    return !claim || sketch.relyOn(not(claim.literal));
  };
  const own = ofIsland[placed.cell].filter((claim) => !isOut(claim) && rivalsOf(claim.cell).every(isOut));
  const shade = ({ cell }: Claim): boolean => {
    for (const { literal } of rivalsOf(cell)) sketch.relyOn(not(literal));
    return sketch.put(not(joins(cell)));
  };
  return {
    origin: { clues: [placed.slot], needsAllClues: true },
    eachWay: (visit) =>
      eachGroup(sketch, board, placed.cell, placed.clue.count, { joins, isBarred }, (island) => {
        const before = sketch.pencilled.length;
        if (own.every((claim) => island.includes(claim.cell) || shade(claim))) visit();
        sketch.erase(before);
      }),
  };
}

export function islandTechniques(token: Token<Counted>): Technique[] {
  const ways: Ways = {
    subjects(sketch, model, board) {
      const claims = claimsIn.get(model)?.get(token)?.();
      return claims ? board.clues(token).map((placed) => waysOfIsland(sketch, model, board, claims, placed)) : [];
    },
  };
  return [
    FINISHED,
    BETWEEN,
    OUT_OF_REACH,
    ONLY_WAY,
    waysOfOne(
      {
        name: 'ways of an island',
        cost: 5,
        says: 'An island has only a few shapes left that break no rule round it, and they all agree on these cells.',
      },
      ways,
    ),
    waysOfTwo(
      {
        name: 'two islands',
        cost: 7,
        says: 'Two neighbouring islands fit beside each other in only a few ways, which all agree on these cells.',
      },
      ways,
    ),
  ];
}
