// Looks for a few changes that repair a puzzle together: it picks an answer, makes it right, and shuts out its rivals.
import { EMPTY } from '../../core/token.ts';
import type { Place } from '../../picture/picture.ts';
import type { Answer } from '../core/answer.ts';
import type { Texts } from '../core/board.ts';
import { cellAt } from '../core/places.ts';
import { type Breach, placeOf } from '../core/rule-set.ts';
import { Demands } from '../explain/clash.ts';
import { answersOf, differing, obeys, variedAnswers } from '../solve/trials.ts';
import { type Patch, type PuzzleUnderRepair, patched } from './under-repair.ts';

const MOST_TARGETS = 4;
const MOST_RIVALS = 16;
const MOST_REWORDINGS = 300;
/** Where no change keeps the answer, solutions are counted this far to tell which change helps most. */
const MOST_COUNTED = 32;
const COUNTING_STEPS = 2 ** 14;
/** Beyond so many, the demands to silence are no longer the fewest, but one more for each clash. */
const MOST_SILENCED_EXACTLY = 4;
const MOVE_RADIUS = 3;

/** No more than `most` demands that have one in each clash. */
function hitting(
  clashes: readonly (readonly number[])[],
  most: number,
  chosen: readonly number[] = [],
): readonly number[] | undefined {
  const missed = clashes.filter((clash) => !clash.some((demand) => chosen.includes(demand)));
  if (missed.length === 0) return chosen;
  if (chosen.length === most) return undefined;
  for (const demand of missed.reduce((one, other) => (other.length < one.length ? other : one))) {
    const found = hitting(missed, most, [...chosen, demand]);
    if (found) return found;
  }
  return undefined;
}

/** An answer of an impossible puzzle that breaks the fewest clues and regions, and those that it breaks. */
function nearestAnswer(puzzle: PuzzleUnderRepair): { answer: Answer; silenced: readonly number[] } | undefined {
  const { sheet } = puzzle;
  const demands = new Demands(sheet, puzzle.forms, puzzle.allow);
  const clashes: (readonly number[])[] = [];
  for (let silenced: readonly number[] = []; ; ) {
    const kept = demands.all.filter((demand) => !silenced.includes(demand));
    const answer = demands.meet(kept);
    if (answer) return { answer, silenced };
    const clash = [...demands.clashes(kept)]
      .at(-1)
      ?.filter((demand) => demand >= sheet.slots.count || puzzle.isFree(demand));
    if (!clash?.length) return undefined;
    clashes.push(clash);
    const fewest = silenced.length <= MOST_SILENCED_EXACTLY ? hitting(clashes, silenced.length) : undefined;
    silenced = fewest ?? [...silenced, clash[0]];
  }
}

/** Other clues in just these cells that leave one solution. Those still to be chosen say nothing meanwhile. */
function reworded(puzzle: PuzzleUnderRepair, cells: readonly number[]): Texts | undefined {
  const { sheet, forms, allow } = puzzle;
  const groundAt = (slot: number): string => forms.ground(slot, sheet.texts.clues[slot]);
  let tries = 0;
  const search = (texts: Texts, [slot, ...rest]: readonly number[]): Texts | undefined => {
    if (++tries > MOST_REWORDINGS) return undefined;
    const count = answersOf(sheet.ruleSet, sheet.board(texts), 2, allow, COUNTING_STEPS)?.length;
    if (count === 1) return texts;
    if (count === 0 || slot === undefined) return undefined;
    const patches = puzzle
      .patchesAt(slot, texts)
      .filter(({ block, text }) => block === 'clues' && forms.ground(slot, text) === groundAt(slot));
    for (const choice of [[], ...patches.map((patch) => [patch])]) {
      const found = search(patched(texts, choice), rest);
      if (found) return found;
    }
    return undefined;
  };
  return search(
    patched(
      sheet.texts,
      cells.map((slot) => ({ block: 'clues', slot, text: groundAt(slot) })),
    ),
    cells,
  );
}

/** The texts with the choice that scores highest. Choices come one at a time, since a large board has millions. */
function best(
  texts: Texts,
  choices: Iterable<readonly Patch[]>,
  scoreOf: (texts: Texts) => number,
  toBeat: number,
): Texts | undefined {
  let found: Texts | undefined;
  let highest: number = toBeat;
  for (const patches of choices) {
    const changed = patched(texts, patches);
    const score = scoreOf(changed);
    if (score > highest) {
      found = changed;
      highest = score;
    }
  }
  return found;
}

function near({ sheet, free }: PuzzleUnderRepair, cells: readonly number[], radius: number): number[] {
  const distances = sheet.distancesFrom(cells);
  return free.filter((slot) => distances[slot] <= radius);
}

function* trueClues(
  puzzle: PuzzleUnderRepair,
  texts: Texts,
  answer: Answer,
  cells?: readonly number[],
): Generator<Patch[]> {
  for (const patch of puzzle.patchesFor(answer, texts, cells)) yield [patch];
}

function* changesNear(
  puzzle: PuzzleUnderRepair,
  texts: Texts,
  cells: readonly number[],
  radius: number,
): Generator<Patch[]> {
  for (const slot of near(puzzle, cells, radius)) {
    for (const patch of puzzle.patchesAt(slot, texts))
      if (patch.block === 'clues' || puzzle.keepsShapes(patched(texts, [patch]))) yield [patch];
  }
}

function* movesNear(puzzle: PuzzleUnderRepair, { clues }: Texts, doubtful: readonly number[]): Generator<Patch[]> {
  const cells = new Set(near(puzzle, doubtful, MOVE_RADIUS));
  for (const from of cells) {
    if (clues[from] === EMPTY || from >= puzzle.sheet.size) continue;
    for (const to of puzzle.sheet.within(from, MOVE_RADIUS)) {
      if (!cells.has(to) || clues[to] !== EMPTY) continue;
      yield [
        { block: 'clues', slot: from, text: EMPTY },
        { block: 'clues', slot: to, text: clues[from] },
      ];
    }
  }
}

/** Changes clues until the answer breaks no rule. */
function fitted(puzzle: PuzzleUnderRepair, answer: Answer): Texts | undefined {
  const { sheet } = puzzle;
  const mistakesIn = (texts: Texts): Breach[] => {
    puzzle.allow(0);
    const board = sheet.board(texts);
    return sheet.ruleSet.breaches(sheet.ruleSet.moved(answer, board), board);
  };
  for (let texts: Texts | undefined = sheet.texts; texts; ) {
    const current: Texts = texts;
    const mistakes = mistakesIn(current);
    if (mistakes.length === 0) return current;
    const slotAt = (place: Place): number => sheet.slots.at(place) ?? cellAt(place, sheet);
    const slots = mistakes.flatMap(({ where }) => where.map((item) => slotAt(placeOf(item, sheet))));
    const cells = slots.map((slot) => sheet.slots.cellOf(slot));
    const choices = function* (): Generator<Patch[]> {
      yield* trueClues(puzzle, current, answer, slots);
      yield* changesNear(puzzle, current, cells, 1);
    };
    texts = best(current, choices(), (changed) => -mistakesIn(changed).length, -mistakes.length);
  }
  return undefined;
}

/** The change near the doubt that leaves the fewest solutions, whichever they are. */
function narrowed(puzzle: PuzzleUnderRepair, texts: Texts, open: readonly number[]): Texts | undefined {
  const { sheet, allow } = puzzle;
  const scoreOf = (clueTexts: Texts): number =>
    -(answersOf(sheet.ruleSet, sheet.board(clueTexts), MOST_COUNTED, allow, COUNTING_STEPS)?.length || MOST_COUNTED);
  return best(texts, changesNear(puzzle, texts, open, 2), scoreOf, scoreOf(texts));
}

/** Adds the change that shuts out the most rivals, again and again. The answer may give way unless it is to be kept. */
function madeUnique(
  puzzle: PuzzleUnderRepair,
  first: Texts,
  target: Answer,
  isKept: boolean,
  most: number,
): Texts | undefined {
  const { sheet, allow } = puzzle;
  const { ruleSet } = sheet;
  let answer = target;
  for (let texts: Texts | undefined = first, round = 0; texts && round <= most; round++) {
    const current: Texts = texts;
    const board = sheet.board(current);
    const answers = variedAnswers(ruleSet, board, MOST_RIVALS, allow);
    if (answers.length === 1) return current;
    if (!obeys(ruleSet, board, answer)) [answer] = answers;
    const differences = answers.map((rival) => differing(ruleSet, board, answer, rival));
    const rivals = answers.filter((_, index) => differences[index].length > 0);
    const shutOut = (clueTexts: Texts): number => {
      allow(0);
      const changed = sheet.board(clueTexts);
      return obeys(ruleSet, changed, answer) ? rivals.filter((rival) => !obeys(ruleSet, changed, rival)).length : 0;
    };
    const open = [...new Set(differences.flat())];
    // The remedies are ever more costly.
    texts =
      best(current, trueClues(puzzle, current, answer), shutOut, 0) ??
      best(current, changesNear(puzzle, current, open, 1), shutOut, 0) ??
      best(current, movesNear(puzzle, current, open), shutOut, 0);
    if (!isKept) texts ??= narrowed(puzzle, current, open);
  }
  return undefined;
}

/** Takes back each change that the others have made needless, and removes a changed clue where that will do. */
function trimmed(puzzle: PuzzleUnderRepair, repaired: Texts, keep: Answer | undefined): Patch[] {
  const { sheet, allow, forms } = puzzle;
  let texts = repaired;
  for (const patch of puzzle.patchesTo(repaired)) {
    const old = sheet.texts[patch.block]?.[patch.slot] ?? EMPTY;
    for (const text of [old, ...(patch.block === 'clues' ? forms.weaker(patch.slot, old).slice(0, 1) : [])]) {
      const fewer = patched(texts, [{ ...patch, text }]);
      if (!puzzle.keepsShapes(fewer)) continue;
      const board = sheet.board(fewer);
      if ((keep && !obeys(sheet.ruleSet, board, keep)) || answersOf(sheet.ruleSet, board, 2, allow).length !== 1)
        continue;
      texts = fewer;
      break;
    }
  }
  return puzzle.patchesTo(texts);
}

/** Yields ever smaller sets of changes. */
export function* severalPatches(puzzle: PuzzleUnderRepair, keep: Answer | undefined): Generator<Patch[]> {
  const { sheet, allow } = puzzle;
  const targets = keep ? [keep] : variedAnswers(sheet.ruleSet, sheet.board(), MOST_TARGETS, allow);
  const nearest = targets.length > 0 ? undefined : nearestAnswer(puzzle);
  const inPlace = nearest?.silenced.every((demand) => demand < sheet.slots.count) && reworded(puzzle, nearest.silenced);
  if (inPlace) return yield puzzle.patchesTo(inPlace);
  let fewest = sheet.size;
  for (const target of nearest ? [nearest.answer] : targets) {
    const right = fitted(puzzle, target);
    const repaired = right && madeUnique(puzzle, right, target, keep !== undefined, fewest + 1);
    const patches = repaired && trimmed(puzzle, repaired, keep);
    if (patches && !puzzle.isWellFormed(patched(sheet.texts, patches))) continue;
    if (!patches || patches.length >= fewest) continue;
    fewest = patches.length;
    yield patches;
    if (fewest <= 2) return;
  }
}
