// A first candidate: what shapes the board, an answer on it, and every clue that is true of the answer.
import { EMPTY } from '../../core/token.ts';
import type { Answer } from '../core/answer.ts';
import type { Board } from '../core/board.ts';
import type { Scatter } from '../core/hints.ts';
import type { Plot } from '../core/plot.ts';
import type { Filling, RuleSet } from '../core/rule-set.ts';
import { answersOf } from '../solve/trials.ts';
import type { Candidate, PencilContext } from './context.ts';
import { newCutting, regionsLead } from './cutting.ts';
import { deriveClues } from './derive-clues.ts';
import { settle } from './settle.ts';

const USUAL_COVER = 0.8;
/** The percentage of plantings in which regions that lead are cut before there is an answer. */
const CUT_FIRST = 90;
const STEPS_PER_CELL = 100;
/** Long what-ifs need room, so a hard puzzle has only this share of the usual walls and islands. */
const HARD_SHARE = 0.8;
/** The percentage of scattered cells that may start next to another, by whether their kind must stand apart. */
const CROWDING = { apart: 15, touching: 50 };

export const scattersOf = ({ ruleSet, difficulty, hasLooseClues }: PencilContext): Scatter[] =>
  ruleSet.tokens.flatMap(({ scatter }) => {
    if (!scatter) return [];
    const share = (hasLooseClues && scatter.shareInHybrid) || scatter.share;
    return { ...scatter, share: share * (difficulty === 'hard' || difficulty === 'extreme' ? HARD_SHARE : 1) };
  });

/** Lays one of the texts in a cell and its twin. Returns false if they have no room for it. */
export function lay(context: PencilContext, ground: string[], cell: number, { texts, isApart }: Scatter): boolean {
  const { sheet, forms } = context;
  const cells = context.pair(cell).filter((twin) => context.isOpen(twin));
  const isAlike = (next: number): boolean => cells.includes(next) || texts.includes(forms.ground(next, ground[next]));
  if (
    cell >= sheet.size ||
    !context.isOpen(cell) ||
    cells.some((twin) => ground[twin] !== EMPTY || (isApart && sheet.around(twin).some(isAlike)))
  )
    return false;
  for (const twin of cells) ground[twin] = context.random.pick(texts);
  return true;
}

export const countLaid = ({ forms, sheet }: PencilContext, ground: readonly string[], { texts }: Scatter): number =>
  sheet.cells((cell) => ground[cell] !== EMPTY && texts.includes(forms.ground(cell, ground[cell]))).length;

function scatter(context: PencilContext, ground: string[]): void {
  const { sheet, layout, random } = context;
  const scatters = scattersOf(context);
  const drawn = random.shuffled(context.openCells.filter((cell) => layout.has(cell)));
  const leftOut = Math.min(context.latitude.places, drawn.length);
  const open =
    layout.size > 0 ? drawn.slice(context.latitude.mayAdd ? 0 : random.below(leftOut + 1)) : context.openCells;
  for (const scatter of scatters) {
    let count = countLaid(context, ground, scatter);
    const usual = scatter.share * sheet.size;
    const wanted = context.isCramped
      ? count + context.random.below(1 + Math.min(open.length, Math.ceil(usual)))
      : usual;
    // Apart from a few, they start with no like cell at a corner, which spreads them over the board.
    const isClear = (cell: number): boolean =>
      context.isCramped ||
      context.random.chance(scatter.isApart ? CROWDING.apart : CROWDING.touching) ||
      !sheet.within(cell, 1).some((other) => context.isOpen(other) && ground[other] !== EMPTY);
    for (const cell of context.random.shuffled(open)) {
      if (count < wanted && isClear(cell) && lay(context, ground, cell, scatter)) count += context.pair(cell).length;
    }
  }
  // A given may stand anywhere, but other clues need their ground.
  if (scatters.length === 0 || context.ruleSet.tokens.some(({ given }) => given)) return;
  for (const cell of open)
    if (layout.has(cell) || ground[context.twin(cell)] !== EMPTY) lay(context, ground, cell, scatters[0]);
}

function newPlot(context: PencilContext): Plot {
  const ground = [...context.sheet.texts.clues];
  scatter(context, ground);
  return plotOn(context, ground);
}

export function plotOn(context: PencilContext, ground: string[]): Plot {
  const { sheet, random, allow } = context;
  return {
    grid: sheet,
    keys: sheet.keys,
    random,
    allow,
    isHard: context.difficulty === 'hard' || context.difficulty === 'extreme',
    isCramped: context.isCramped,
    ground,
    open: random.shuffled(context.openCells),
    slots: sheet.slots,
    isOpen: (slot) => context.isOpen(slot),
    twin: (slot) => context.twin(slot),
    regions: sheet.texts.regions && [...sheet.texts.regions],
    regionTwin: (cell) => context.regionTwin(cell),
    wishes: {},
    rank: random.shuffled(sheet.cells()),
    isUnique(clues) {
      const board = sheet.board({ ...sheet.texts, clues });
      return answersOf(context.ruleSet, board, 2, allow, STEPS_PER_CELL * sheet.size)?.length === 1;
    },
    cover: USUAL_COVER,
    spared: new Set(),
  };
}

/** A layer that follows from the others is wished for only as far as a rule has done so. */
function sketched(ruleSet: RuleSet, plot: Plot, board: Board): Partial<Answer> {
  const filling: Filling = {};
  for (const layer of ruleSet.layers)
    filling[layer.name] = ruleSet.deriverOf(layer) ? plot.wishes[layer.name] : layer.sketch(plot, board);
  return ruleSet.filled(filling, board);
}

/** Undefined if this try came to nothing. */
export function plant(context: PencilContext): Candidate | undefined {
  const { sheet, ruleSet } = context;
  const plot = newPlot(context);
  ruleSet.each((rule) => rule.plant?.(plot));
  const { ground, rank, spared } = plot;
  let regions: readonly string[] | undefined = plot.regions;
  // Random regions on a large board seldom allow an answer, so even those that lead often have to follow at first.
  const isCutFirst = regionsLead(context) && context.random.chance(CUT_FIRST);
  const ignoresRegions = context.cutsRegions && !isCutFirst && ruleSet.rules.some(({ regionPenalty }) => regionPenalty);
  if (context.cutsRegions && !ignoresRegions) regions = newCutting(context, { clues: ground, regions }).texts();

  const board = sheet.board({ clues: ground, regions });
  const wished = sketched(ruleSet, plot, board);
  const filled = context.random.shuffled([...context.layout].filter((slot) => ground[slot] === EMPTY));
  const wish = { rank, filled, mayStayEmpty: context.latitude.places, stepsPerCell: STEPS_PER_CELL };
  let answer = settle(context, board, { ...wish, answer: wished, ignoresRegions });
  if (answer && ignoresRegions) {
    const partition = newCutting(context, { clues: ground, regions }, answer);
    const isFitted = partition.fitted() !== undefined;
    regions = partition.texts();
    // Where the regions have not come all the way, as symmetric ones seldom can, the answer may come the rest.
    if (!isFitted) answer = settle(context, sheet.board({ clues: ground, regions }), { ...wish, answer });
  }
  if (!answer) return undefined;
  // A rule may have marked a clue of the template, as it does a liar.
  const clues = sheet.texts.clues.map((text, slot) => (text === EMPTY ? ground[slot] : text));
  return deriveClues(context, { clues, ground, regions, answer, spared });
}
