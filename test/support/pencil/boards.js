// Boards of any pencil type, made from its rules and tokens alone.
import { expect } from 'vitest';
import { UNLIMITED } from '../../../src/base/budget.ts';
import { blankBlock } from '../../../src/core/keys.ts';
import { EMPTY, spell } from '../../../src/core/token.ts';
import { check, InputError, parse } from '../../../src/index.ts';
import { ClueForms } from '../../../src/pencil/core/clue-forms.ts';
import { ClueSheet } from '../../../src/pencil/core/clue-sheet.ts';
import { fromSolution } from '../../../src/pencil/core/solution.ts';
import { PencilContext } from '../../../src/pencil/generate/context.ts';
import { withGroupsLaid } from '../../../src/pencil/generate/groups/lay.ts';
import { plant } from '../../../src/pencil/generate/plant.ts';
import { PuzzleUnderRepair, patched } from '../../../src/pencil/repair/under-repair.ts';
import { obeys } from '../../../src/pencil/solve/trials.ts';
import { exampleText } from '../examples.js';

const PLANTINGS = 30;
const BOARDS_PER_USEFUL = 100;
const SMALL_NUMBERS = ['1', '2', '3', '4'];

export const ruleSetOf = (type) => type.ruleSet;
export const boardOf = (puzzle) => ruleSetOf(puzzle.type).board(puzzle);
export const sheetOf = (puzzle) => new ClueSheet(ruleSetOf(puzzle.type), puzzle);
export const answerOf = (puzzle, solution) => fromSolution(ruleSetOf(puzzle.type), solution, boardOf(puzzle));

/** The puzzle with other texts in its slots and regions. */
export const withTexts = (puzzle, texts) => ({ ...puzzle, blocks: sheetOf(puzzle).blocksOf(texts) });

/** A built-in type's example, with its answer. */
export function solvedExample(name) {
  const puzzle = parse(exampleText(name));
  return { puzzle, answer: answerOf(puzzle, check(puzzle).solutions[0]) };
}

function orNothing(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Some values, as pairs of a key and a text, for the keys that these rules bring. */
export function settingsOf(rules, size) {
  const keys = Object.entries(Object.assign({}, ...rules.map((rule) => rule.keys)));
  return keys.flatMap(([name, key]) => {
    const texts = key.layout === 'value' ? (key.words ?? SMALL_NUMBERS) : [];
    return texts.filter((text) => orNothing(() => key.read(text, size))).map((text) => [name, text]);
  });
}

/** A puzzle with every clue that is true of a random answer, and that answer. Undefined if the size does not suit. */
export function planted(type, size, random, chosenKeys = {}, { tries: most = PLANTINGS } = {}) {
  const ruleSet = ruleSetOf(type);
  const keys = Object.assign(
    { ...type.variant?.changes },
    ...ruleSet.rules.map((rule) => rule.usualKeys?.(size)),
    chosenKeys,
  );
  return orNothing(() => {
    const context = new PencilContext(ruleSet, { ...size, type, keys, random, allow: UNLIMITED });
    for (let tries = 0; tries < most; tries++) {
      const bare = plant(context);
      const candidate = bare && withGroupsLaid(context, bare);
      if (!candidate) continue;
      const puzzle = { type, ...size, keys, blocks: (candidate.laidIn ?? context).sheet.blocksOf(candidate) };
      return { puzzle, answer: candidate.answer };
    }
    return undefined;
  });
}

/** The same on the first of these squares that suits the type, such as 9 for a Sudoku. */
export function plantedSquare(type, sides, random) {
  for (const side of sides) {
    const found = planted(type, { rows: side, columns: side }, random);
    if (found) return found;
  }
  throw new Error(`nothing could be planted on a square ${type.name} of side ${sides.join(' or ')}`);
}

/** About so many in a hundred of its clues say less, or nothing. The answer stays right. */
export function thinned({ puzzle, answer }, percent, random) {
  const sheet = sheetOf(puzzle);
  const forms = new ClueForms(sheet);
  let { texts } = sheet;
  sheet.texts.clues.forEach((text, slot) => {
    const weaker = forms.weaker(slot, text);
    if (weaker.length === 0 || !random.chance(percent)) return;
    const fewer = { ...texts, clues: texts.clues.with(slot, random.pick(weaker)) };
    // An answer may depend on a clue being there, as it does on a liar.
    if (forms.tightens(slot, text) || obeys(sheet.ruleSet, sheet.board(fewer), answer)) texts = fewer;
  });
  return withTexts(puzzle, texts);
}

/** Every puzzle that differs from this one in one clue, or in one cell's region, each made only when it is asked for. */
export function singleChanges(puzzle) {
  const underRepair = new PuzzleUnderRepair(sheetOf(puzzle), UNLIMITED);
  const { texts } = underRepair.sheet;
  const patches = underRepair.free.flatMap((slot) => underRepair.patchesAt(slot, texts));
  return patches.map((patch) => ({
    change: underRepair.asChange(patch),
    puzzle: () => withTexts(puzzle, patched(texts, [patch])),
  }));
}

/** A planter makes no `?`, and repair offers none. */
function unknownForms({ slots }, slot, text) {
  const forms = ['?', text.replace(/\d+/, '?'), text.replace(/^[a-z]/, '?')];
  return forms.flatMap((form) => spell(slots.tokensAt(slot), form) ?? []);
}

function withOtherClue(puzzle, random) {
  const underRepair = new PuzzleUnderRepair(sheetOf(puzzle), UNLIMITED);
  const { sheet } = underRepair;
  const { texts, slots } = sheet;
  const written = slots.all().filter((slot) => texts.clues[slot] !== EMPTY);
  const slot = random.pick(written.length > 0 && random.chance(50) ? written : slots.all());
  const patches = underRepair.patchesAt(slot, texts);
  const clues = patches.filter(({ block }) => block === 'clues').map(({ text }) => text);
  const kinds = [
    patches.filter(({ block }) => block === 'regions'),
    ...[
      clues,
      // Most large numbers would only leave no solution.
      clues.filter((text) => !/[4-9]|\d\d/.test(text)),
      unknownForms(sheet, slot, texts.clues[slot] === EMPTY ? (random.pick(clues) ?? EMPTY) : texts.clues[slot]),
    ].map((kind) => kind.map((text) => ({ block: 'clues', slot, text }))),
  ].filter((kind) => kind.length > 0);
  return kinds.length > 0 ? withTexts(puzzle, patched(texts, [random.pick(random.pick(kinds))])) : puzzle;
}

/** Blocks such as `walls:`, which hold no clues and which no planter draws. */
function withWalls(puzzle, random) {
  const ruleSet = ruleSetOf(puzzle.type);
  const blocks = { ...puzzle.blocks };
  for (const [name, key] of Object.entries(ruleSet.keys)) {
    if (key.layout !== 'lattice' || ruleSet.tokensByBlock.has(name)) continue;
    const edgeIn = (row) => key.edges[(row % 2) % key.edges.length].looks;
    blocks[name] = blankBlock(key, puzzle).map((texts, row) =>
      texts.map((text, column) => ((row + column) % 2 === 1 && random.chance(8) ? edgeIn(row) : text)),
    );
  }
  return { ...puzzle, blocks };
}

/** The puzzle after so many random changes, which may leave it any number of solutions. */
export function edited(puzzle, changes, random) {
  let result = changes > 0 && random.chance(30) ? withWalls(puzzle, random) : puzzle;
  for (let count = 0; count < changes; count++) result = withOtherClue(result, random);
  return result;
}

export function blank(type, size, keys) {
  const regions = ruleSetOf(type).keys.regions && Array(size.rows * size.columns).fill('a');
  const puzzle = { type, ...size, keys: { ...type.variant?.changes, ...keys }, blocks: {} };
  return withTexts(puzzle, { ...sheetOf(puzzle).texts, regions });
}

/**
 * Small boards without end, each as `{ puzzle, answer }`. Most are planted, thinned and then edited, so the answer may no
 * longer be right. Every sixth is a tiny one with random clues and no answer. `settings` are keys that half of them have.
 */
export function* smallBoards(type, random, settings = settingsOf(ruleSetOf(type).rules, { rows: 4, columns: 4 })) {
  for (let count = 1; ; count++) {
    const keys = Object.fromEntries(settings.length > 0 && random.chance(50) ? [random.pick(settings)] : []);
    if (count % 6 === 0) {
      const size = { rows: 1 + random.below(3), columns: 1 + random.below(3) };
      yield { puzzle: edited(blank(type, size, keys), random.below(4), random) };
      continue;
    }
    let found;
    for (let failures = 0; !found; failures++) {
      // A type that needs room gets larger boards, and square ones.
      const side = () => 3 + random.below(3 + (failures >> 2));
      const rows = side();
      found = planted(
        type,
        { rows, columns: random.chance(40) || failures > 8 ? rows : side() },
        random,
        failures < 8 ? keys : {},
      );
      if (failures > 40) throw new Error(`nothing could be planted on a small ${type.name}`);
    }
    const puzzle = thinned(found, random.pick([20, 50, 80]), random);
    yield { puzzle: edited(puzzle, random.pick([0, 1, 1, 2]), random), answer: found.answer };
  }
}

/** Tries boards until so many have been of use, which `attempt` tells, and fails if too few are. */
export function untilUseful(wanted, boards, attempt) {
  let useful = 0;
  for (let count = 0; count < BOARDS_PER_USEFUL * wanted && useful < wanted; count++) {
    if (attempt(boards.next().value)) useful++;
  }
  expect(useful, 'boards that put it to the test').toBe(wanted);
}
