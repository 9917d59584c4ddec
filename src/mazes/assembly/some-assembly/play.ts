import { UNLIMITED } from '../../../base/budget.ts';
import type { Game, Outcome, Stroke } from '../../../core/play/game.ts';
import { sentences } from '../../../core/says.ts';
import type { Mark } from '../../../picture/picture.ts';
import { cellsAlong } from '../../shared/strokes.ts';
import { checkedWalker, neighboursIn } from '../../shared/walker.ts';
import { countOf, REAL_STEPS_BACK, type Route, viewOfWalk, WALK, type Walker, walk } from '../../shared/walker-game.ts';
import type { Draw } from '../mechanics.ts';
import { objectionTo, type Sentences } from '../play.ts';
import { type BlockMaze, cellsOfPlace, cornerOf, cornersOf } from './board.ts';
import { type BlockRule, inspectBlocks } from './check.ts';
import { isHeld, START_SIGN, tilesOf } from './tiles.ts';

interface Position {
  /** For each place in reading order, the place that its block is from, and which of its turns it has. */
  readonly blocks: readonly (readonly [from: number, turn: number])[];
  /** The moves after the start. */
  readonly moves: Route;
}

const ARRANGE = {
  name: 'Arrange',
  cursor: 'cells',
  help: 'Drag a block onto another to exchange them, and click one to turn it. The arrow keys move a cursor, Space turns, and Shift with an arrow drags.',
} as const;

export function playBlocks(maze: BlockMaze, rules: Sentences<BlockRule>, draw: Draw): Game<Position> {
  const corners = cornersOf(maze);
  const tiles = corners.map(tilesOf(maze));

  /** A step into a block and straight out again may be all that the block needs. */
  function hasEnteredNewBlock(route: Route): boolean {
    const blocks = route.map(({ cell }) => cornerOf(maze, cell));
    return maze.keys.visit === 'all' && blocks.indexOf(blocks[blocks.length - 1]) === blocks.length - 1;
  }

  function laid({ blocks, moves }: Position): { tokens: string[]; route: Route; walker: Walker } {
    const marked: string[] = [];
    for (const [place, [from, turn]] of blocks.entries())
      for (const [index, cell] of cellsOfPlace(maze, corners[place]).entries())
        marked[cell] = tiles[from][turn].tokens[index];
    const tokens = marked.map((token) => token.replace(START_SIGN, ''));
    const checked = checkedWalker(maze, neighboursIn(maze), (route) => {
      const { fault } = inspectBlocks(maze, { tokens, route }, UNLIMITED);
      return fault?.move === undefined ? undefined : objectionTo(fault, rules, maze);
    });
    const walker = { ...checked, isRealStepBack: hasEnteredNewBlock };
    return { tokens, route: [{ cell: marked.findIndex((token) => token.startsWith(START_SIGN)) }, ...moves], walker };
  }

  function arranged(position: Position, { places, isEnded, isSecondary }: Stroke): Outcome<Position> {
    const cells = cellsAlong(places, maze.layout);
    const [from, to] = [cells[0], cells[cells.length - 1]].map((cell) =>
      cell === undefined ? -1 : corners.indexOf(cornerOf(maze, cell)),
    );
    if (from < 0 || (from === to && (!isEnded || cells.length > 1))) return { position };
    if ([from, to].some((place) => isHeld(maze, corners[place])))
      return { position, refusal: isEnded ? { rule: rules.fixed } : undefined };
    const { blocks } = position;
    const [source, turn] = blocks[from];
    const { length } = tiles[source];
    const turned = [source, (turn + (isSecondary ? length - 1 : 1)) % length] as const;
    return {
      position: {
        blocks: from === to ? blocks.with(from, turned) : blocks.with(from, blocks[to]).with(to, blocks[from]),
        moves: [],
      },
    };
  }

  return {
    start: { blocks: corners.map((_, place) => [place, 0]), moves: [] },
    tools: [ARRANGE, { ...WALK, help: sentences(WALK.help, maze.keys.visit === 'all' && REAL_STEPS_BACK) }],
    apply(position, gesture) {
      if (gesture.kind === 'stroke' && gesture.tool === ARRANGE.name) return arranged(position, gesture);
      const { walker, route } = laid(position);
      const { position: walked, refusal } = walk(walker, route, gesture);
      return { position: { ...position, moves: walked.slice(1) }, refusal };
    },
    view(position) {
      const { tokens, route, walker } = laid(position);
      const { fault, solution } = inspectBlocks(maze, { tokens, route: route.map(({ cell }) => cell) }, UNLIMITED);
      const picture = draw(solution);
      const held = corners.filter((corner) => isHeld(maze, corner)).flatMap((corner) => cellsOfPlace(maze, corner));
      const tints = held.map((cell): Mark => ({ shape: 'light', at: maze.layout.place(cell) }));
      const objection = objectionTo(fault, rules, maze);
      const view = viewOfWalk(walker, route, { ...picture, marks: [...tints, ...picture.marks] }, { isOver: !fault });
      // Before the first move, the blocks may still be on their way to their places.
      const deadEnd = position.moves.length > 0 ? view.mistakes : [];
      return {
        ...view,
        facts: [countOf(position.moves.length), ...(held.length > 0 ? ['The tinted blocks are fixed'] : [])],
        mistakes: objection && fault?.rule === 'visit' ? [objection] : deadEnd,
        finished: fault ? undefined : { solution, length: position.moves.length },
      };
    },
  };
}
