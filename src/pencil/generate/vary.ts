// The moves of the search: each changes a draft a little, round one cell.
import { EMPTY } from '../../core/token.ts';
import { dress } from './dress.ts';
import { Partition } from './partition.ts';
import { countLaid, lay, scattersOf } from './plant.ts';
import { settle } from './settle.ts';
import { type Draft, isAlike, type Workpiece } from './workpiece.ts';

const STEPS_PER_CELL = 12;
/** How far the number of walls and the like may drift from what is usual. */
const [FEWEST, MOST] = [0.75, 1.4];

/** Open cells near the focus, or now and then in line with it, since a clue may look a long way. */
function cellsFor(piece: Workpiece, focus: number): number[] {
  const { sheet } = piece;
  const isInLine = (cell: number): boolean =>
    sheet.row(cell) === sheet.row(focus) || sheet.column(cell) === sheet.column(focus);
  const radius = 1 + piece.random.below(2);
  return piece.open.filter(piece.chance(25) ? isInLine : (cell) => sheet.distance(cell, focus) <= radius);
}

const shaken = (piece: Workpiece, { ground, regions, answer }: Draft, focus: number): string[] | undefined =>
  new Partition(piece, { grid: ground, regions }, answer).shaken(focus);

/** Another clue for the same answer, or none where that may help. */
function withOtherClue(piece: Workpiece, draft: Draft, focus: number): Draft | undefined {
  const cells = cellsFor(piece, focus).filter((cell) => draft.grid[cell] !== EMPTY || draft.spared.has(cell));
  if (cells.length === 0) return undefined;
  const cell = piece.pick(cells);
  const spared = new Set(draft.spared);
  for (const own of piece.pair(cell)) spared.delete(own);
  return dress(piece, { ...draft, spared }, [cell]);
}

/** The nearest answer once the clues round the focus are lifted. `changed` or the new texts make it another. */
function resettled(
  piece: Workpiece,
  draft: Draft,
  focus: number,
  imposed: ReadonlyMap<number, string>,
  changed?: number,
): Draft | undefined {
  const { sheet } = piece;
  const { ground, regions } = draft;
  const centres = [focus, ...imposed.keys()];
  const distance = sheet.map((cell) => Math.min(...centres.map((centre) => sheet.distance(cell, centre))));
  const radius = 2 + piece.random.below(2);
  const isLifted = (cell: number): boolean =>
    distance[cell] <= radius || sheet.row(cell) === sheet.row(focus) || sheet.column(cell) === sheet.column(focus);
  // A stand-in knows only the clues that a template gives.
  const hasStandIn = piece.ruleSet.rules.some(({ standIn }) => standIn);
  const lifted = draft.grid.map(
    (text, cell) => imposed.get(cell) ?? (hasStandIn || isLifted(cell) ? ground[cell] : text),
  );
  const ignoresRegions = piece.cutsRegions && piece.chance(50);
  const rank = distance.map((own) => piece.random.below(16) / 16 - own);
  const wish = { answer: draft.answer, rank, changed, ignoresRegions, stepsPerCell: STEPS_PER_CELL };
  const answer = settle(piece, sheet.board({ grid: lifted, regions }), wish);
  if (!answer) return undefined;
  const cut = ignoresRegions ? shaken(piece, { ...draft, answer }, focus) : regions;
  if (regions && !cut) return undefined;
  const grid = draft.grid.map((text, cell) => imposed.get(cell) ?? text);
  const spared = new Set([...draft.spared].filter((cell) => !imposed.has(cell)));
  return dress(piece, { ...draft, grid, regions: cut, answer, spared });
}

/** Lays, lifts or shifts a wall or the like. */
function withOtherGround(piece: Workpiece, draft: Draft, focus: number): Draft | undefined {
  const scatter = piece.pick(scattersOf(piece));
  const ground = [...draft.ground];
  const cells = piece.shuffled(cellsFor(piece, focus));
  const share = countLaid(piece, ground, scatter) / (scatter.share * piece.sheet.size);
  const laid = cells.find((cell) => scatter.texts.includes(ground[cell]));
  const lifts = laid !== undefined && (share >= MOST || piece.chance(60));
  if (lifts) for (const cell of piece.pair(laid)) if (piece.isOpen(cell)) ground[cell] = EMPTY;
  if (lifts ? share <= FEWEST || piece.chance(70) : share < MOST) {
    const near = lifts && piece.chance(60) ? piece.shuffled(piece.sheet.around(laid)) : [];
    [...near, ...cells].some((cell) => lay(piece, ground, cell, scatter));
  }
  const changed = piece.open.filter((cell) => ground[cell] !== draft.ground[cell]);
  if (changed.length === 0) return undefined;
  return resettled(piece, { ...draft, ground }, focus, new Map(changed.map((cell) => [cell, ground[cell]])));
}

/** Puts a clue that needs no count where there is none, and bends the answer to it. */
function withClueImposed(piece: Workpiece, draft: Draft, focus: number): Draft | undefined {
  const { vocabulary, ruleSet } = piece;
  const cells = cellsFor(piece, focus).filter((cell) => draft.grid[cell] === EMPTY);
  const texts = ruleSet.tokens
    .map((token) => vocabulary.alphabet(token).filter((text) => !/\d/.test(text) && vocabulary.ground(text) === EMPTY))
    .filter(({ length }) => length > 0);
  if (cells.length === 0 || texts.length === 0) return resettled(piece, draft, focus, new Map(), focus);
  const pair = piece.pair(piece.pick(cells)).filter((cell) => piece.isOpen(cell) && draft.ground[cell] === EMPTY);
  return resettled(piece, draft, focus, new Map(pair.map((cell) => [cell, piece.pick(piece.pick(texts))])));
}

/** Undefined if the move that was drawn came to nothing. */
export function vary(piece: Workpiece, draft: Draft, focus: number): Draft | undefined {
  if (piece.cutsRegions && piece.chance(70)) {
    const regions = shaken(piece, draft, focus);
    return regions && dress(piece, { ...draft, regions });
  }
  const reclued = piece.chance(35) ? withOtherClue(piece, draft, focus) : undefined;
  if (reclued && !isAlike(reclued, draft)) return reclued;
  if (scattersOf(piece).length > 0 && piece.chance(70)) return withOtherGround(piece, draft, focus);
  return piece.chance(50) ? withClueImposed(piece, draft, focus) : resettled(piece, draft, focus, new Map(), focus);
}
