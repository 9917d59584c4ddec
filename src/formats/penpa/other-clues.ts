// The clues of a drawn board that stand in no cell: in margins, on corners and sides, and on groups of cells.
import { formatPoint } from '../../base/grid.ts';
import { quote } from '../../base/words.ts';
import type { GroupsKey, Key } from '../../core/keys.ts';
import type { PuzzleType } from '../../core/puzzle-type.ts';
import { EMPTY, spell } from '../../core/token.ts';
import type { Blocks } from '../puzzlink/codecs/genre.ts';
import { ClueReader } from './clues.ts';
import type { DrawnBoard } from './drawn-board.ts';
import type { Ignored } from './ignored.ts';

/** Sides that have no clue are left out, unless nothing else would show the size of the board. */
export function readOtherClues({ slots, others }: DrawnBoard, { keys }: PuzzleType, ignored: Ignored): Blocks {
  const readers = new Map(
    slots.firstOfEachBlock().map((slot) => [slots.blockOf(slot), new ClueReader(slots.tokensAt(slot))]),
  );
  const texts = slots.all().map(() => EMPTY);
  const used = new Set<string>();
  for (const [first, drawn] of others) {
    // Several blocks may have a clue for one side.
    const readings = [...new Set([first, ...slots.pairsAt(slots.get(first).place)])].map((slot) => ({
      slot,
      reading: (readers.get(slots.blockOf(slot)) as ClueReader).read(drawn),
    }));
    const { slot, reading } = readings.find((own) => own.reading.token !== EMPTY) ?? readings[0];
    for (const kind of reading.ignored) ignored.add(kind, slots.name(slot));
    texts[slot] = reading.token;
    if (reading.token !== EMPTY) used.add(slots.blockOf(slot));
  }
  const isKept = (name: string): boolean =>
    name !== 'grid' && (used.has(name) || keys[name].layout === 'margin' || 'isBoard' in keys[name]);
  return Object.fromEntries(Object.entries(slots.write(texts)).filter(([name]) => isKept(name)));
}

export const readLines = ({ lines, grid }: DrawnBoard): Blocks =>
  Object.fromEntries(
    [...lines].map(([block, all]) => [block, all.map((cells) => cells.map((cell) => formatPoint(grid.point(cell))))]),
  );

const isOfCages = (key: Key): key is GroupsKey => key.layout === 'groups' && (key.group?.shape ?? 'cage') === 'cage';

/** Takes the small text of each cage out of its cell. A cage without any has the clue `?`. */
export function takeCages({ cages, cells, grid }: DrawnBoard, { keys }: PuzzleType, ignored: Ignored): Blocks {
  const blocks: Record<string, string[][]> = {};
  for (const members of cages) {
    const first = cells[members.reduce((one, other) => Math.min(one, other))];
    const text = first?.small.NW ?? '?';
    const [found] = Object.entries(keys).flatMap(([block, key]) => {
      const clue = isOfCages(key) ? spell(key.tokens, text) : undefined;
      return clue === undefined ? [] : { block, clue };
    });
    if (!found) {
      ignored.add(first?.small.NW ? `the cage ${quote(text)}` : 'cages without a clue', grid.point(members[0]));
      continue;
    }
    delete first?.small.NW;
    blocks[found.block] ??= [];
    blocks[found.block].push([found.clue, ...members.map((cell) => formatPoint(grid.point(cell)))]);
  }
  return blocks;
}
