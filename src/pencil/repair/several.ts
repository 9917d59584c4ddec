// Looks for a few changes that mend a puzzle together: it picks an answer, makes it right, and shuts out its rivals.

import { EMPTY } from '../../core/token.ts';
import type { Answer } from '../core/answer.ts';
import type { Texts } from '../core/sheet.ts';
import { Demands } from '../explain/clash.ts';
import { answersOf, differing, obeys, variedAnswers } from '../solve/trials.ts';
import { type Patch, type Patient, patched } from './patient.ts';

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
function nearestAnswer(patient: Patient): { answer: Answer; silenced: readonly number[] } | undefined {
  const { sheet } = patient;
  const demands = new Demands(sheet, patient.vocabulary, patient.allow);
  const clashes: (readonly number[])[] = [];
  for (let silenced: readonly number[] = []; ; ) {
    const kept = demands.all.filter((demand) => !silenced.includes(demand));
    const answer = demands.meet(kept);
    if (answer) return { answer, silenced };
    const clash = [...demands.clashes(kept)].at(-1)?.filter((demand) => demand >= sheet.size || patient.isFree(demand));
    if (!clash?.length) return undefined;
    clashes.push(clash);
    const fewest = silenced.length <= MOST_SILENCED_EXACTLY ? hitting(clashes, silenced.length) : undefined;
    silenced = fewest ?? [...silenced, clash[0]];
  }
}

/** Other clues in just these cells that leave one solution. Those still to be chosen say nothing meanwhile. */
function reworded(patient: Patient, cells: readonly number[]): Texts | undefined {
  const { sheet, vocabulary, allow } = patient;
  const groundAt = (cell: number): string => vocabulary.ground(sheet.texts.grid[cell]);
  let tries = 0;
  const search = (texts: Texts, [cell, ...rest]: readonly number[]): Texts | undefined => {
    if (++tries > MOST_REWORDINGS) return undefined;
    const count = answersOf(sheet.ruleSet, sheet.board(texts), 2, allow, COUNTING_STEPS)?.length;
    if (count === 1) return texts;
    if (count === 0 || cell === undefined) return undefined;
    const patches = patient
      .patchesAt(cell, texts)
      .filter(({ block, text }) => block === 'grid' && vocabulary.ground(text) === groundAt(cell));
    for (const choice of [[], ...patches.map((patch) => [patch])]) {
      const found = search(patched(texts, choice), rest);
      if (found) return found;
    }
    return undefined;
  };
  return search(
    patched(
      sheet.texts,
      cells.map((cell) => ({ block: 'grid', cell, text: groundAt(cell) })),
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
  let [found, highest]: [Texts | undefined, number] = [undefined, toBeat];
  for (const patches of choices) {
    const changed = patched(texts, patches);
    const score = scoreOf(changed);
    if (score > highest) [found, highest] = [changed, score];
  }
  return found;
}

function near({ sheet, free }: Patient, cells: readonly number[], radius: number): number[] {
  const distances = sheet.distancesFrom(cells);
  return free.filter((cell) => distances[cell] <= radius);
}

function* trueClues(patient: Patient, texts: Texts, answer: Answer, cells?: readonly number[]): Generator<Patch[]> {
  for (const patch of patient.patchesFor(answer, texts, cells)) yield [patch];
}

function* changesNear(patient: Patient, texts: Texts, cells: readonly number[], radius: number): Generator<Patch[]> {
  for (const cell of near(patient, cells, radius)) for (const patch of patient.patchesAt(cell, texts)) yield [patch];
}

function* movesNear(patient: Patient, { grid }: Texts, doubtful: readonly number[]): Generator<Patch[]> {
  const cells = new Set(near(patient, doubtful, MOVE_RADIUS));
  for (const from of cells) {
    if (grid[from] === EMPTY) continue;
    for (const to of patient.sheet.within(from, MOVE_RADIUS)) {
      if (!cells.has(to) || grid[to] !== EMPTY) continue;
      yield [
        { block: 'grid', cell: from, text: EMPTY },
        { block: 'grid', cell: to, text: grid[from] },
      ];
    }
  }
}

/** Changes clues until the answer breaks no rule. */
function fitted(patient: Patient, answer: Answer): Texts | undefined {
  const { sheet } = patient;
  const mistakesIn = (texts: Texts) => {
    patient.allow(0);
    const board = sheet.board(texts);
    return sheet.ruleSet.mistakes(sheet.ruleSet.completed(answer, board), board);
  };
  for (let texts: Texts | undefined = sheet.texts; texts; ) {
    const current: Texts = texts;
    const mistakes = mistakesIn(current);
    if (mistakes.length === 0) return current;
    const cells = mistakes.flatMap((mistake) => mistake.cells.map(([row, column]) => row * sheet.columns + column));
    const choices = function* (): Generator<Patch[]> {
      yield* trueClues(patient, current, answer, cells);
      yield* changesNear(patient, current, cells, 1);
    };
    texts = best(current, choices(), (changed) => -mistakesIn(changed).length, -mistakes.length);
  }
  return undefined;
}

/** The change near the doubt that leaves the fewest solutions, whichever they are. */
function narrowed(patient: Patient, texts: Texts, open: readonly number[]): Texts | undefined {
  const { sheet, allow } = patient;
  const scoreOf = (own: Texts): number =>
    -(answersOf(sheet.ruleSet, sheet.board(own), MOST_COUNTED, allow, COUNTING_STEPS)?.length || MOST_COUNTED);
  return best(texts, changesNear(patient, texts, open, 2), scoreOf, scoreOf(texts));
}

/** Adds the change that shuts out the most rivals, again and again. The answer may give way unless it is to be kept. */
function madeUnique(patient: Patient, first: Texts, target: Answer, isKept: boolean, most: number): Texts | undefined {
  const { sheet, allow } = patient;
  const { ruleSet } = sheet;
  let answer = target;
  for (let texts: Texts | undefined = first, round = 0; texts && round <= most; round++) {
    const current: Texts = texts;
    const board = sheet.board(current);
    const answers = variedAnswers(ruleSet, board, MOST_RIVALS, allow);
    if (answers.length === 1) return current;
    if (!obeys(ruleSet, board, answer)) [answer] = answers;
    const differences = answers.map((own) => differing(ruleSet, board, answer, own));
    const rivals = answers.filter((_, index) => differences[index].length > 0);
    const shutOut = (own: Texts): number => {
      allow(0);
      const changed = sheet.board(own);
      return obeys(ruleSet, changed, answer) ? rivals.filter((rival) => !obeys(ruleSet, changed, rival)).length : 0;
    };
    const open = [...new Set(differences.flat())];
    // The remedies are ever more costly.
    texts =
      best(current, trueClues(patient, current, answer), shutOut, 0) ??
      best(current, changesNear(patient, current, open, 1), shutOut, 0) ??
      best(current, movesNear(patient, current, open), shutOut, 0);
    if (!isKept) texts ??= narrowed(patient, current, open);
  }
  return undefined;
}

/** Takes back each change that the others have made needless, and removes a changed clue where that will do. */
function trimmed(patient: Patient, mended: Texts, keep: Answer | undefined): Patch[] {
  const { sheet, allow, vocabulary } = patient;
  let texts = mended;
  for (const patch of patient.patchesTo(mended)) {
    const old = sheet.texts[patch.block]?.[patch.cell] ?? EMPTY;
    for (const text of [old, ...(patch.block === 'grid' ? vocabulary.weaker(old).slice(0, 1) : [])]) {
      const fewer = patched(texts, [{ ...patch, text }]);
      const board = sheet.board(fewer);
      if ((keep && !obeys(sheet.ruleSet, board, keep)) || answersOf(sheet.ruleSet, board, 2, allow).length !== 1)
        continue;
      texts = fewer;
      break;
    }
  }
  return patient.patchesTo(texts);
}

/** Yields ever smaller sets of changes. */
export function* severalPatches(patient: Patient, keep: Answer | undefined): Generator<Patch[]> {
  const { sheet, allow } = patient;
  const targets = keep ? [keep] : variedAnswers(sheet.ruleSet, sheet.board(), MOST_TARGETS, allow);
  const nearest = targets.length > 0 ? undefined : nearestAnswer(patient);
  const inPlace = nearest?.silenced.every((demand) => demand < sheet.size) && reworded(patient, nearest.silenced);
  if (inPlace) return yield patient.patchesTo(inPlace);
  let fewest = sheet.size;
  for (const target of nearest ? [nearest.answer] : targets) {
    const right = fitted(patient, target);
    const mended = right && madeUnique(patient, right, target, keep !== undefined, fewest + 1);
    const patches = mended && trimmed(patient, mended, keep);
    if (!patches || patches.length >= fewest) continue;
    fewest = patches.length;
    yield patches;
    if (fewest <= 2) return;
  }
}
