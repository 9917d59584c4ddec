// Puts the letters or marked lines of an answer key where the solver comes last.
import type { Puzzle, PuzzleData } from '../../core/puzzle-type.ts';
import { EMPTY, OPEN_PLACE } from '../../core/token.ts';
import type { AnswerKey } from '../keys/answer-keys.ts';
import type { Candidate, PencilContext } from './context.ts';
import { solvingOrder } from './grading.ts';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const FEWEST_LETTERS = 3;

/** A row through the cell that is settled last, and a column through the last that is well away from it. */
function markedLines({ sheet }: PencilContext, latest: readonly number[]): string {
  const [last] = latest;
  const other = latest.find((cell) => Math.abs(sheet.row(cell) - sheet.row(last)) > 1) ?? last;
  return `r${sheet.row(last) + 1} c${sheet.column(other) + 1}`;
}

/** Letters on late cells that are well apart, in random order, and in the open places of a template if it has any. */
function letters(
  context: PencilContext,
  candidate: Candidate,
  latest: readonly number[],
  given: readonly string[] | undefined,
  key: AnswerKey | undefined,
): string[] {
  const { sheet } = context;
  const board = sheet.board(candidate);
  const answer = context.ruleSet.moved(candidate.answer, board);
  const isFit = (cell: number): boolean =>
    candidate.clues[cell] === EMPTY && (key?.suits?.(cell, answer, board) ?? true);
  const fewest = key?.fewestLetters ?? FEWEST_LETTERS;
  const free = latest.filter((cell) => (given?.[cell] ?? OPEN_PLACE) === OPEN_PLACE);
  const unused = [...ALPHABET].filter((letter) => !given?.some((text) => text.toUpperCase() === letter));
  const usual = Math.max(
    FEWEST_LETTERS,
    Math.min(fewest, sheet.size >> 2),
    Math.round((sheet.rows + sheet.columns) / 4),
  );
  const wanted = Math.min(unused.length, given && free.length <= 2 * usual ? free.length : usual);
  const chosen: number[] = [];
  // The very last cell has a letter beside it at least, even if it cannot hold one.
  const first = free.filter((cell) => sheet.distance(cell, free[0]) < 2).find(isFit) ?? free[0];
  for (const apart of [3, 2, 1, 0]) {
    for (const cell of [first, ...free]) {
      const isApart = chosen.every((other) => sheet.distance(cell, other) >= Math.max(1, apart));
      if (chosen.length < wanted && isApart && (apart === 0 || cell === first || isFit(cell))) chosen.push(cell);
    }
  }
  const texts = sheet.map((cell) => (given && given[cell] !== OPEN_PLACE ? given[cell] : EMPTY));
  for (const [index, cell] of context.random.shuffled(chosen).entries()) texts[cell] = unused[index];
  return texts;
}

/** The finished board. Whichever of the two the key turns out to need is added, unless the template has it. */
export function withKey(
  context: PencilContext,
  candidate: Candidate,
  key: AnswerKey | undefined,
  { keys, template }: { keys: Puzzle['keys']; template?: Puzzle['blocks'] },
): PuzzleData {
  const { sheet, ruleSet } = context;
  const plain: PuzzleData = {
    rows: sheet.rows,
    columns: sheet.columns,
    keys,
    blocks: sheet.blocksOf(candidate),
  };
  const given = template?.letters?.flat();
  if (!key && !given?.includes(OPEN_PLACE)) return plain;
  const latest = solvingOrder(context, candidate).toReversed();
  const lettered = {
    ...plain,
    blocks: { ...plain.blocks, letters: sheet.toRows(letters(context, candidate, latest, given, key)) },
  };
  const marked = { ...plain, keys: { marked: markedLines(context, latest), ...keys } };
  const choices = given?.includes(OPEN_PLACE) ? [lettered] : [plain, lettered, marked];
  return choices.find((board) => key?.of(candidate.answer, ruleSet.board(board)) !== undefined) ?? choices[0];
}
