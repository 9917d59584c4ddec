import type { Grid } from '../../../base/grid.ts';
import { defineToken, EMPTY, symbolToken } from '../../../core/token.ts';
import { type Literal, not } from '../../core/builder.ts';
import type { Plot } from '../../core/plot.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { symbolsApart } from '../apart.ts';

const TREE = 'T';
/** Of all cells. */
const TREE_SHARE = 0.2;

const tree = defineToken<true>({
  ...symbolToken(TREE, 'a tree', { shape: 'tree' }),
  solid: true,
  called: 'trees',
  scatter: { texts: [TREE], share: TREE_SHARE },
});

/** Trees that are scattered at random seldom have room for their tents, so each is laid together with its own. */
function plantCamps({ grid, random, open, ground, wishes, twin }: Plot): void {
  if (open.some((cell) => twin(cell) !== cell)) return;
  const isOpen = new Set(open);
  for (const cell of open) if (ground[cell] === TREE) ground[cell] = EMPTY;
  const tents = grid.map(() => false);
  let trees = grid.cells((cell) => ground[cell] === TREE).length;
  for (const cell of random.shuffled(grid.cells())) {
    if (trees >= TREE_SHARE * grid.size) break;
    const places = grid.around(cell).filter((next) => isOpen.has(next) && ground[next] === EMPTY && !tents[next]);
    if (ground[cell] !== EMPTY || places.length === 0 || grid.touching(cell).some((next) => tents[next])) continue;
    tents[cell] = true;
    ground[random.pick(places)] = TREE;
    trees++;
  }
  wishes.tents = tents;
}

/** The groups among some cells that have fewer possible partners beside them than they have members. */
function withoutPartners(grid: Grid, cells: readonly number[], isPartner: (cell: number) => boolean): number[][] {
  const holder = new Map<number, number>();
  const pairOff = (cell: number, tried: Set<number>): boolean => {
    tried.add(cell);
    const partner = grid.around(cell).find((next) => {
      if (!isPartner(next)) return false;
      const rival = holder.get(next);
      return rival === undefined || (!tried.has(rival) && pairOff(rival, tried));
    });
    if (partner !== undefined) holder.set(partner, cell);
    return partner !== undefined;
  };
  return cells.flatMap((cell) => {
    const tried = new Set<number>();
    return pairOff(cell, tried) ? [] : [[...tried].sort((one, other) => one - other)];
  });
}

export const tentsAtTrees = ruleKind('tents-at-trees', {}, () => ({
  says:
    'Each tree has a tent of its own in a cell that shares a side with it, and there is no other tent. ' +
    'A tent may also stand beside trees that are not its own.',
  uses: ['tents'],
  tokens: [tree],
  plant: plantCamps,
  constrain(model, board) {
    const { tents } = model;
    /** By cell: for each tree beside it, that the tree's tent is there. */
    const owners = board.map((): Literal[] => []);
    model.eachClue(tree, ({ cell }) => {
      const places = board.around(cell).filter((next) => !board.isSolid(next));
      const pitches = places.map(() => model.fresh());
      model.exactly(1, pitches);
      for (const [index, place] of places.entries()) owners[place].push(pitches[index]);
    });
    for (const cell of board.cells()) model.exactly(1, [...owners[cell], not(tents[cell])]);
  },
  // If all the trees can be paired and all the tents can, then both can at once.
  check({ tents }, board, report) {
    const isTree = (cell: number): boolean => board.clueAt(tree, cell) === true;
    const mayBeTent = (cell: number): boolean => tents[cell] !== false && !board.isSolid(cell);
    for (const cells of withoutPartners(board, board.cells(isTree), mayBeTent))
      report(cells, cells.length === 1 ? 'this tree has no tent' : 'these trees have too few tents between them');
    const pitched = board.cells((cell) => tents[cell] === true);
    for (const cells of withoutPartners(board, pitched, isTree))
      report(cells, cells.length === 1 ? 'this tent has no tree' : 'these tents have too few trees between them');
  },
}));

export const tentsApart = ruleKind('tents-apart', {}, () => symbolsApart('tents'));
