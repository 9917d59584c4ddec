import { RuleError } from '../../../base/errors.ts';
import { listed } from '../../../base/words.ts';
import { tokensOf } from '../../../core/keys.ts';
import { sentences, wordsFor } from '../../../core/says.ts';
import { EMPTY, OPEN_PLACE, readClue, symbolToken, type Token } from '../../../core/token.ts';
import { HOLE } from '../../core/board.ts';
import { HOLE_FIGURE, isHole, WITH_HOLES } from '../../core/holes.ts';
import type { Plot } from '../../core/plot.ts';
import type { Rule } from '../../core/rule.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { regionsKey } from '../regions-key.ts';

const NAME = 'holes';
const SHARE = 0.06;

/** The rules for which it is settled what a hole means. A loop has to be on cells. */
const SETTLED = new Set(
  `single-loop several-loops full-loop loop-or-else pearls straight-lengths balanced-arms no-visited-pools no-unvisited-pools
  region-crossings region-counts borders-watched moons-or-suns moons-and-suns-in-turn
  shaded-apart shaded-connected unshaded-connected no-pools no-unshaded-pools no-shaded-run no-unshaded-run
  islands runs-around cells-seen group-sums corner-counts dominoes shaded-per-line symbols-unshaded
  shaded-counts shaded-per-region island-per-region no-shaded-crossing neighbour-counts-differ no-double-crossing
  tetromino-per-region unlike-tetrominoes stars-per-line stars-per-region stars-apart
  rectangles no-area-pools sized-groups size-limit nonconsecutive no-equal-pools
  cipher liars off-by-one`.split(/\s+/),
);

const hole: Token<true> = {
  ...symbolToken(HOLE, 'a hole, which is no cell at all', HOLE_FIGURE),
  solid: true,
  isHole: true,
  called: 'holes',
  scatter: { texts: [HOLE], share: SHARE },
};

function layAmongRegions({ grid, random, regions, regionTwin }: Plot): void {
  if (!regions || regions.includes(HOLE)) return;
  const open = grid.cells((cell) => regions[cell] === OPEN_PLACE && regions[regionTwin(cell)] === OPEN_PLACE);
  const cells = new Set(random.shuffled(open).flatMap((cell) => [cell, regionTwin(cell)]));
  // One more or less sets right the two colours of a chessboard, for a loop that has to pass all the rest.
  const wanted = Math.ceil(SHARE * grid.size) + random.below(2);
  for (const cell of [...cells].slice(0, wanted)) for (const twin of [cell, regionTwin(cell)]) regions[twin] = HOLE;
}

const wordsOf = (hasShading: boolean): string =>
  sentences(
    'A hatched square is a hole, and no cell of the board.',
    hasShading && 'It is neither shaded nor unshaded, and an area, a run or a line of sight ends there.',
  );

function nameOf({ name, says, on, owns }: Rule): string {
  if (!name) return `the rule "${wordsFor(says)}"`;
  return owns && on === 'corners' ? `${name} on corners` : name;
}

/** A rule that speaks of no layer, such as a twist, leaves that to the others. */
const isSettled = ({ name = '', parameters, on, uses }: Rule): boolean =>
  uses.length === 0 || (SETTLED.has(name) && parameters !== undefined && on !== 'corners');

function readsHole({ tokens = [], keys = {} }: Rule): boolean {
  const ofRegions = keys.regions ? tokensOf(keys.regions) : [];
  return [...tokens, ...ofRegions].some((token) => readClue(token, HOLE) !== undefined);
}

function withHoles(all: readonly Rule[]): Rule[] {
  // A rule that waits for its key is no reason to refuse. It goes, and its key with it.
  const rules = all.filter((rule) => !rule.switchedBy || isSettled(rule));
  const rival = rules.find(readsHole);
  if (rival) throw new RuleError(`${nameOf(rival)} already reads ${HOLE} as a cell of its own; leave ${NAME} out`);
  const unsettled = rules.filter((rule) => !isSettled(rule)).map(nameOf);
  if (unsettled.length > 0)
    throw new RuleError(`it is not settled what a hole means to ${listed(unsettled)}; leave ${NAME} out`);
  const where: Partial<Rule> = rules.some(({ keys }) => keys?.regions)
    ? { keys: { regions: regionsKey({ holes: hole }) }, plant: layAmongRegions }
    : { tokens: [hole] };
  const says = wordsOf(rules.some(({ uses }) => uses.includes('shaded')));
  return rules.map((rule) => (rule.name === NAME ? { ...rule, ...where, says, rewrite: undefined } : rule));
}

/** Holes are written in `regions:` where a type has that block, and otherwise in `grid:`. */
export const holes = ruleKind(NAME, {}, () => ({
  says: wordsOf(true),
  uses: [],
  presets: WITH_HOLES,
  rewrite: withHoles,
  matters: (_answer, board) => board.cells().some((cell) => isHole(board, cell)),
  constrain() {},
  check() {},
  checkBoard(board, report) {
    const clues = board.cells((cell) => board.regionName(cell) === HOLE && board.textAt(cell) !== EMPTY);
    if (clues.length > 0) report(clues, 'a clue stands in a hole');
  },
}));
