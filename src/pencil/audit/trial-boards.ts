// Boards that are made only to try a setter's rules on: planted, cut from a puzzle, or with fewer clues than it has.
import { formatPoint, type Point, parsePoint, type Size } from '../../base/grid.ts';
import type { GeneratorContext } from '../../core/making.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { EMPTY } from '../../core/token.ts';
import type { Place } from '../../picture/picture.ts';
import type { Answer } from '../core/answer.ts';
import { ClueForms } from '../core/clue-forms.ts';
import { ClueSheet } from '../core/clue-sheet.ts';
import { isLine } from '../core/group-slots.ts';
import { placeOf } from '../core/rule-set.ts';
import { PencilContext } from '../generate/context.ts';
import { withGroupsLaid } from '../generate/groups/lay.ts';
import { plant } from '../generate/plant.ts';
import type { Audit } from './comparison.ts';

const PLANTINGS = 3;

/** The keys of a puzzle that its rules read. */
export const ruleKeysOf = ({ ruleSet }: Pick<Audit, 'ruleSet'>, { keys }: Puzzle): Record<string, string> =>
  Object.fromEntries(Object.entries(keys).filter(([name]) => ruleSet.rules.some((rule) => rule.keys?.[name])));

/** A board of the puzzle's type and keys, with every clue that the checks find true of a random answer. */
export function planted(audit: Audit, like: Puzzle, size: Size): [Puzzle, Answer] | undefined {
  const { ruleSet, random, allow } = audit;
  const { type } = like;
  const keys = Object.assign(ruleKeysOf(audit, like), ...ruleSet.rules.map((rule) => rule.usualKeys?.(size)));
  const context = new PencilContext(ruleSet, { ...size, type, keys, random, allow } as GeneratorContext & Size);
  for (let tries = 0; tries < PLANTINGS; tries++) {
    const bare = plant(context);
    const candidate = bare && withGroupsLaid(context, bare);
    if (!candidate) continue;
    const { sheet } = candidate.laidIn ?? context;
    return [{ ...like, ...size, keys, blocks: sheet.blocksOf(candidate) }, candidate.answer];
  }
  return undefined;
}

/** The part of a puzzle that begins at a cell, with the clues that lie wholly within it. */
export function cut({ ruleSet }: Audit, puzzle: Puzzle, [top, left]: Point, size: Size): Puzzle {
  const whole = new ClueSheet(ruleSet, puzzle);
  const cells = whole.rectangle(top, left, size.rows, size.columns);
  const groupsWithin = (block: string): string[][] =>
    (puzzle.blocks[block] ?? []).flatMap((words) => {
      const clue = words.slice(0, ruleSet.tokensByBlock.get(block)?.some(isLine) ? 0 : 1);
      const points = words.slice(clue.length).map((word) => parsePoint(word) as Point);
      if (!points.every((point) => cells.includes(whole.at(...point) as number))) return [];
      return [[...clue, ...points.map(([row, column]) => formatPoint([row - top, column - left]))]];
    });
  const groups = [...ruleSet.tokensByBlock].filter(([, [token]]) => token?.site === 'cells');
  const blocks = Object.fromEntries(groups.map(([block]) => [block, groupsWithin(block)]));
  const part = new ClueSheet(ruleSet, { ...puzzle, ...size, blocks });

  // A margin of the part has what the whole has in its own.
  const inWhole = (at: number, start: number, length: number, wholeLength: number): number => {
    if (at < 0) return at;
    return at > 2 * length ? 2 * wholeLength + 1 : at + 2 * start;
  };
  const clues = part.slots.all().map((slot) => {
    const { block, place, group } = part.slots.get(slot);
    if (group) return part.texts.clues[slot];
    const there: Place = [
      inWhole(place[0], top, size.rows, whole.rows),
      inWhole(place[1], left, size.columns, whole.columns),
    ];
    const source = whole.slots.allAt(there).find((other) => whole.slots.blockOf(other) === block);
    return source === undefined ? EMPTY : whole.texts.clues[source];
  });
  const { regions } = whole.texts;
  return {
    ...puzzle,
    ...size,
    blocks: part.blocksOf({ clues, regions: regions && cells.map((cell) => regions[cell]) }),
  };
}

/** The puzzle with another text for each clue. `bare` is what is left of the clue once it says nothing. */
function reworded(
  { ruleSet }: Audit,
  puzzle: Puzzle,
  reword: (text: string, slot: number, bare: string) => string,
): Puzzle {
  const sheet = new ClueSheet(ruleSet, puzzle);
  const forms = new ClueForms(sheet);
  const clues = sheet.texts.clues.map((text, slot) => {
    if (text === EMPTY) return text;
    const other = reword(text, slot, forms.ground(slot, text));
    return other === EMPTY || sheet.slots.readings(slot, other).length > 0 ? other : text;
  });
  const blocks = Object.entries(sheet.blocksOf({ ...sheet.texts, clues })).map(([name, rows]) => {
    const isGroups = ruleSet.tokensByBlock.get(name)?.[0]?.site === 'cells';
    return [name, isGroups ? rows.filter(([clue]) => clue !== EMPTY) : rows];
  });
  return { ...puzzle, blocks: Object.fromEntries(blocks) };
}

/** The puzzle with only the clues in some slots. */
export const thinned = (audit: Audit, puzzle: Puzzle, keeps: (slot: number) => boolean): Puzzle =>
  reworded(audit, puzzle, (text, slot, bare) => (keeps(slot) ? text : bare));

/** The puzzle without the clues at which the setter's checks object to an answer. */
export function fitted(audit: Audit, puzzle: Puzzle, answer: Answer): Puzzle {
  const board = audit.ruleSet.board(puzzle);
  const blamed = new Set<string>();
  for (const rule of audit.suspects) {
    rule.check(answer, board, (where) => {
      for (const item of where) blamed.add(String(placeOf(item, board)));
    });
  }
  return thinned(audit, puzzle, (slot) => !blamed.has(String(board.slots.get(slot).place)));
}

/** The puzzle with `?` for its numbers, in the clues that can have one. */
export const questioned = (audit: Audit, puzzle: Puzzle): Puzzle =>
  reworded(audit, puzzle, (text) => text.replace(/\d+/, '?'));
