import { InputError } from '../../base/errors.ts';
import type { GeneratorContext } from '../../core/making.ts';
import type { PuzzleData } from '../../core/puzzle-type.ts';
import { EMPTY, OPEN_PLACE } from '../../core/token.ts';
import type { CellBlock, PlaceList } from '../shared/board/maze.ts';
import { takesWalls } from '../shared/board/walls.ts';
import type { MazePlan } from '../shared/build.ts';
import { CellDraft } from './drafting/cells.ts';
import type { Ground } from './drafting/ground.ts';
import { Lists } from './drafting/lists.ts';
import { NamedNodes } from './drafting/named-nodes.ts';
import { Changes, type DraftPart, isFree, type OpenPlace, textOf } from './drafting/places.ts';
import { type Recipe, USUAL_EDGES } from './drafting/recipe.ts';
import { MOST_WALLS, WallDraft } from './drafting/walls.ts';

/** A board in the making, and the places of it that may change. */
export class WalkDraft {
  readonly board: PuzzleData;
  readonly places: readonly OpenPlace[];
  private readonly ground: Ground;
  private readonly parts: DraftPart[];
  private readonly changes: Changes;
  private readonly lists: Lists;
  private readonly keys: Record<string, string>;
  private readonly blocks: Record<string, string[][]>;
  /** The names of the blocks that a variant lays over the cells. */
  private readonly overlaid: string[] = [];

  /** With `movesFinish`, a finish that the request leaves open is anywhere, and not in the far corner. */
  constructor(context: GeneratorContext, plan: MazePlan<unknown>, recipe: Recipe, movesFinish: boolean) {
    const { board, overlays = [] } = plan;
    const { template, targets } = context;
    const keys = { ...recipe.keys, ...context.keys };
    const changes = new Changes(context.random, board.blank);
    const lists = new Lists(changes);
    const ground =
      template?.nodes || template?.edges
        ? new NamedNodes(context, board, recipe.edges ?? USUAL_EDGES, keys, changes)
        : new CellDraft({ context, board, recipe, changes, lists, keys, movesFinish });
    this.keys = keys;
    this.changes = changes;
    this.lists = lists;
    this.ground = ground;
    this.parts = [ground];
    this.blocks = { ...ground.blocks };
    const lines = overlays.map((overlay) =>
      overlay.kind === 'list'
        ? lists.add(keys[overlay.name]?.split(' ') ?? Array(overlay.usualCount).fill(OPEN_PLACE))
        : [],
    );
    if (ground instanceof CellDraft) ground.scatter();
    if (takesWalls(board) && (board.walls || template?.walls || MOST_WALLS in targets)) {
      const walls = new WallDraft(context, ground.size, changes);
      this.blocks.walls = walls.block;
      this.parts.push(walls);
    }
    for (const [index, overlay] of overlays.entries()) {
      if (overlay.kind === 'list') this.parts.push(this.openList(overlay, lines[index]));
      else if (ground instanceof CellDraft) this.parts.push(this.openBlock(overlay, ground, template?.[overlay.name]));
      else throw new InputError(`${overlay.name}: needs a grid`);
    }
    this.board = { ...ground.size, keys, blocks: this.blocks };
    this.places = this.parts.flatMap(({ places }) => places).filter(isFree);
    this.write();
  }

  /** The places that may change at a cell of the maze and next to it. */
  near(cell: number): OpenPlace[] {
    return this.parts.flatMap((part) => part.near(cell)).filter(isFree);
  }

  pick<Item>(items: readonly Item[]): Item {
    return this.changes.pick(items);
  }

  /** Gives a place another token, if it can have one. */
  change(place: OpenPlace): void {
    const isNew = (text: string): boolean => text !== textOf(place) && !this.lists.has(text);
    if (!place.values.some(isNew)) return;
    let text = this.pick(place.values);
    while (!isNew(text)) text = this.pick(place.values);
    this.changes.set(place, text);
    for (const part of this.parts) part.settle?.();
    this.write();
  }

  keep(): void {
    this.changes.keep();
  }

  undo(): void {
    this.changes.undo();
    this.write();
  }

  copy(): PuzzleData {
    const { ground } = this;
    const blocks = Object.fromEntries(
      Object.entries(this.blocks).map(([name, rows]) => [name, rows.map((row) => [...row])]),
    );
    if (ground instanceof CellDraft && this.overlaid.length > 0) {
      const solid = ground.cells.filter((point) => ground.isSolid(point));
      for (const name of this.overlaid) for (const [row, column] of solid) blocks[name][row][column] = EMPTY;
    }
    return { ...this.board, keys: { ...this.keys }, blocks };
  }

  private write(): void {
    for (const part of this.parts) part.write?.();
  }

  private openBlock(
    { name, palette }: CellBlock,
    ground: CellDraft,
    given: PuzzleData['blocks'][string] | undefined,
  ): DraftPart {
    const texts = ground.texts.map((line, row) => line.map((_, column) => given?.[row][column] ?? OPEN_PLACE));
    const open = ground.cells.map(([row, column]) => {
      if (texts[row][column] !== OPEN_PLACE) return [];
      texts[row][column] = this.pick(palette);
      return [{ line: texts[row], column, values: palette }];
    });
    this.blocks[name] = texts;
    this.overlaid.push(name);
    return { places: open.flat(), near: (cell) => open[cell] };
  }

  /** Each `_` of the key goes to a place of its own, other than the ends. Without the key, all are open. */
  private openList({ name, noun }: PlaceList, line: string[]): DraftPart {
    return {
      places: this.lists.fill(line, this.ground.spots(), `its ${noun}s`),
      near: () => [],
      write: () => {
        this.keys[name] = line.join(' ');
      },
    };
  }
}
