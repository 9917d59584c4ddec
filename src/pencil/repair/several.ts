// Looks for a few changes that repair a puzzle together: it picks an answer, makes it right, and shuts out its rivals.
import { EMPTY } from '../../core/token.ts';
import type { Place } from '../../picture/picture.ts';
import type { Answer } from '../core/answer.ts';
import type { Texts } from '../core/board.ts';
import { cellAt } from '../core/places.ts';
import { type Breach, placeOf } from '../core/rule-set.ts';
import { Demands } from '../explain/clash.ts';
import { answersOf, differing, obeys, variedAnswers } from '../solve/trials.ts';
import type { DraftSymmetry } from './symmetry.ts';
import { type Patch, type PuzzleUnderRepair, patched } from './under-repair.ts';

/** So many answers are tried, and further ones only for as long as there is no repair. */
const USUAL_TARGETS = 4;
const MOST_TARGETS = 6;
const MOST_RIVALS = 16;
const MOST_REWORDINGS = 300;
/** Where no change keeps the answer, solutions are counted this far to tell which change helps most. */
const MOST_COUNTED = 32;
const COUNTING_STEPS = 2 ** 14;
/** Beyond so many, the demands to silence are no longer the fewest, but one more for each clash. */
const MOST_SILENCED_EXACTLY = 4;
const MOST_DIVERSIONS = 6;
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

/** The choices with what the symmetry asks for besides. */
function* withTwins(
  symmetry: DraftSymmetry,
  texts: Texts,
  choices: Iterable<Patch[]>,
  answer?: Answer,
): Generator<Patch[]> {
  for (const patches of choices) {
    if (patches.length === 1) yield* symmetry.completionsFor(texts, patches[0], answer);
    else if (symmetry.holdsIn(patched(texts, patches))) yield patches;
  }
}

/** Changes clues until the answer breaks no rule. */
function fitted(puzzle: PuzzleUnderRepair, symmetry: DraftSymmetry, answer: Answer): Texts | undefined {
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
    texts = best(
      current,
      withTwins(symmetry, current, choices(), answer),
      (changed) => -mistakesIn(changed).length,
      -mistakes.length,
    );
  }
  return undefined;
}

/** The choice that leaves the fewest solutions, whichever they are. */
function narrowed(puzzle: PuzzleUnderRepair, texts: Texts, choices: Iterable<Patch[]>): Texts | undefined {
  const { sheet, allow } = puzzle;
  const scoreOf = (changed: Texts): number =>
    -(answersOf(sheet.ruleSet, sheet.board(changed), MOST_COUNTED, allow, COUNTING_STEPS)?.length || MOST_COUNTED);
  const wellFormed = [...choices].filter((patches) => puzzle.isWellFormed(patched(texts, patches)));
  return best(texts, wellFormed, scoreOf, scoreOf(texts));
}

/**
 * Where no clue tells the last answers apart, a clue is put in the doubtful cells that leads to other answers altogether.
 * The changes so far make way for it there.
 */
function diverted(
  puzzle: PuzzleUnderRepair,
  symmetry: DraftSymmetry,
  texts: Texts,
  open: readonly number[],
  deadEnds: readonly Answer[],
): Texts | undefined {
  const { sheet, allow } = puzzle;
  const { ruleSet } = sheet;
  const nearby = new Set(near(puzzle, open, 1));
  const undone = puzzle
    .patchesTo(texts)
    .filter(({ block, slot }) => block === 'clues' && nearby.has(slot))
    .flatMap((patch) => [patch.slot, ...symmetry.twinsOf(patch)])
    .map((slot): Patch => ({ block: 'clues', slot, text: sheet.texts.clues[slot] }));
  const loosened = patched(texts, undone);
  const additions = [...changesNear(puzzle, loosened, open, 0)].filter(
    ([{ block, slot }]) => block === 'clues' && loosened.clues[slot] === EMPTY,
  );
  for (const patches of withTwins(symmetry, loosened, additions)) {
    allow(0);
    const changed = patched(loosened, patches);
    const board = sheet.board(changed);
    if (deadEnds.some((answer) => obeys(ruleSet, board, answer)) || !puzzle.isWellFormed(changed)) continue;
    if (answersOf(ruleSet, board, 1, allow, COUNTING_STEPS)?.length) return changed;
  }
  return undefined;
}

interface Terms {
  readonly isKept: boolean;
  /** Cells may change their regions, and the slow remedies are tried too. */
  readonly isLastTry: boolean;
  /** Of rounds. */
  readonly most: number;
}

/** Adds the change that shuts out the most rivals, again and again. The answer may give way unless it is to be kept. */
function madeUnique(
  puzzle: PuzzleUnderRepair,
  symmetry: DraftSymmetry,
  first: Texts,
  target: Answer,
  { isKept, isLastTry, most }: Terms,
): Texts | undefined {
  const { sheet, allow } = puzzle;
  const { ruleSet } = sheet;
  const blocks = isLastTry ? ['clues', 'regions'] : ['clues'];
  let answer = target;
  let diversions = 0;
  const met: Answer[] = [];
  const deadEnds: Answer[] = [];
  for (let texts: Texts | undefined = first, round = 0; texts && round <= most; round++) {
    const current: Texts = texts;
    const board = sheet.board(current);
    const answers = variedAnswers(ruleSet, board, MOST_RIVALS, allow);
    if (answers.length === 1) return current;
    if (!obeys(ruleSet, board, answer)) [answer] = answers;
    const differences = answers.map((rival) => differing(ruleSet, board, answer, rival));
    const rivals = answers.filter((_, index) => differences[index].length > 0);
    const beaten = met.filter((earlier) => !obeys(ruleSet, board, earlier));
    met.push(...rivals);
    const favouring = (favourite: Answer, choices: Iterable<Patch[]>): Texts | undefined => {
      const others = [answer, ...rivals].filter((other) => other !== favourite);
      const shutOut = (clueTexts: Texts): number => {
        allow(0);
        const changed = sheet.board(clueTexts);
        if (!obeys(ruleSet, changed, favourite)) return 0;
        // A clue that takes another's place must not let back what that one shut out, or the two would take turns.
        const replaces = current.clues.some((text, slot) => text !== EMPTY && text !== clueTexts.clues[slot]);
        if (replaces && beaten.some((earlier) => obeys(ruleSet, changed, earlier))) return 0;
        return others.filter((other) => !obeys(ruleSet, changed, other)).length;
      };
      return best(current, withTwins(symmetry, current, choices, favourite), shutOut, 0);
    };
    const open = [...new Set(differences.flat())];
    // The remedies are ever more costly. Where no clue can single out the answer, one may single out a rival.
    texts = favouring(answer, trueClues(puzzle, current, answer));
    for (const rival of isKept ? [] : rivals) texts ??= favouring(rival, trueClues(puzzle, current, rival));
    for (const block of blocks)
      texts ??= favouring(
        answer,
        [...changesNear(puzzle, current, open, 1)].filter(([patch]) => patch.block === block),
      );
    texts ??= favouring(answer, movesNear(puzzle, current, open));
    if (texts || isKept) continue;
    deadEnds.push(...answers);
    if (!isLastTry) {
      if (diversions++ < MOST_DIVERSIONS) texts = diverted(puzzle, symmetry, current, open, deadEnds);
      continue;
    }
    texts = narrowed(puzzle, current, withTwins(symmetry, current, changesNear(puzzle, current, open, 2)));
    texts ??= narrowed(puzzle, current, withTwins(symmetry, current, movesNear(puzzle, current, open)));
  }
  return undefined;
}

/** Takes back each change that the others have made needless, and removes a changed clue where that will do. */
function trimmed(
  puzzle: PuzzleUnderRepair,
  symmetry: DraftSymmetry,
  repaired: Texts,
  keep: Answer | undefined,
): Patch[] {
  const { sheet, allow, forms } = puzzle;
  const oldText = ({ block, slot }: Patch): string => sheet.texts[block]?.[slot] ?? EMPTY;
  const isRepaired = (texts: Texts): boolean => {
    if (!puzzle.keepsShapes(texts) || !symmetry.holdsIn(texts)) return false;
    const board = sheet.board(texts);
    return (!keep || obeys(sheet.ruleSet, board, keep)) && answersOf(sheet.ruleSet, board, 2, allow).length === 1;
  };
  let texts = repaired;
  for (const patch of puzzle.patchesTo(repaired)) {
    if (texts[patch.block]?.[patch.slot] !== patch.text) continue;
    const [undone, ...twins] = [patch.slot, ...symmetry.twinsOf(patch)].map((slot) => ({
      ...patch,
      slot,
      text: oldText({ ...patch, slot }),
    }));
    const weakest = patch.block === 'clues' ? forms.weaker(patch.slot, undone.text).slice(0, 1) : [];
    const ways = [
      [undone],
      ...(twins.length > 0 ? [[undone, ...twins]] : []),
      ...weakest.map((text) => [{ ...patch, text }]),
    ];
    texts = ways.map((patches) => patched(texts, patches)).find(isRepaired) ?? texts;
  }
  return puzzle.patchesTo(texts);
}

/** Yields sets of changes that keep the symmetry, one for each answer that it can make the only one. */
export function* severalPatches(
  puzzle: PuzzleUnderRepair,
  symmetry: DraftSymmetry,
  keep: Answer | undefined,
): Generator<Patch[]> {
  const { sheet, allow } = puzzle;
  const targets = keep ? [keep] : variedAnswers(sheet.ruleSet, sheet.board(), MOST_TARGETS, allow);
  const nearest = targets.length > 0 ? undefined : nearestAnswer(puzzle);
  const inPlace = nearest?.silenced.every((demand) => demand < sheet.slots.count) && reworded(puzzle, nearest.silenced);
  if (inPlace && symmetry.holdsIn(inPlace)) return yield puzzle.patchesTo(inPlace);
  let fewest = sheet.size;
  for (const isLastTry of [false, true]) {
    const answers = nearest ? [nearest.answer] : targets.slice(0, isLastTry ? USUAL_TARGETS : MOST_TARGETS);
    for (const [index, target] of answers.entries()) {
      if (fewest <= 2 || (fewest < sheet.size && index >= USUAL_TARGETS)) return;
      const right = fitted(puzzle, symmetry, target);
      const terms = { isKept: keep !== undefined, isLastTry, most: fewest < sheet.size ? fewest + 1 : 2 * sheet.size };
      const repaired = right && madeUnique(puzzle, symmetry, right, target, terms);
      const patches = repaired && trimmed(puzzle, symmetry, repaired, keep);
      if (!patches || !puzzle.isWellFormed(patched(sheet.texts, patches))) continue;
      fewest = Math.min(fewest, patches.length);
      yield patches;
    }
    if (fewest < sheet.size) return;
  }
}
