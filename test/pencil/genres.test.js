// The suite of every pencil genre, all of it derived from the type and its example. To try one genre more widely:
//   RUNS=10 npx vitest run test/pencil -t 'genre masyu '
// A genre may add a file genres/NAME.js, which exports any of these:
//   refused  rows of a board, a wrong answer, words of the rules that it breaks, and the cells of the first mistake
//   counts   rows of a board and its number of solutions
//   turns    false, if its rules tell up from sideways, or a clue changes in a way that support/pencil/turn.js does not know
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { formatPoint, formatSize } from '../../src/base/grid.ts';
import { quoted } from '../../src/core/says.ts';
import { check, format, generate, InputError, parse, repair, verify } from '../../src/index.ts';
import { reportOf } from '../support/damage.js';
import { exampleText, file, typeNames, typesOf } from '../support/examples.js';
import { freePlaces, partOf, solved, textOf, typed } from '../support/pencil/answers.js';
import {
  boardOf,
  plantedSquare,
  ruleSetOf,
  singleChanges,
  smallBoards,
  solvedExample,
  thinned,
  untilUseful,
} from '../support/pencil/boards.js';
import { compareWithBruteForce } from '../support/pencil/brute-force.js';
import { isTrueOf, placesOfMark } from '../support/pencil/path.js';
import { refusedBy } from '../support/pencil/refusals.js';
import { turned } from '../support/pencil/turn.js';
import { RUNS, randomFor, range, SEED } from '../support/runs.js';

const REAL_SIDES = [10, 9, 8, 7];
const MOST_SOLUTIONS = 20;
const STEPS_PER_CELL = 20;

const OWN_CASES = new Map();
for (const name of readdirSync('test/pencil/genres').map((own) => own.replace(/\.js$/, ''))) {
  OWN_CASES.set(name, await import(`./genres/${name}.js`));
}

test('each file of cases is named for a genre', () => {
  expect(typeNames('pencil')).toEqual(expect.arrayContaining([...OWN_CASES.keys()]));
});

const hasLinks = (type) => type.links?.genre !== undefined;

test('most genres are held to their links', () => {
  expect(typesOf('pencil').filter(hasLinks).length).toBeGreaterThan(typesOf('pencil').length / 2);
});

/** The puzzle in another format, or undefined if that would lose some of it. */
function written(puzzle, to) {
  try {
    return format(puzzle, { to });
  } catch (error) {
    if (error instanceof InputError && error.message.includes('would lose')) return undefined;
    throw error;
  }
}

describe.each(typesOf('pencil').map((type) => [type.name, type]))('genre %s', (name, type) => {
  const ruleSet = ruleSetOf(type);
  const { refused = [], counts = [], turns = true } = OWN_CASES.get(name) ?? {};
  const example = () => parse(exampleText(name));
  const ownBoard = (text) => parse(file(`type: ${name} / ${text}`));

  test('has a sound example in clean form, with its answer key', () => {
    const result = check(example());
    expect(result).toMatchObject({ type: name, verdict: 'unique', sound: true });
    expect(result.key !== undefined).toBe(type.answerKey !== undefined);
    expect(format(example())).toBe(exampleText(name));
  });

  test('accepts its solution as JSON, typed, and as check prints it', () => {
    const { puzzle, answer } = solvedExample(name);
    const result = check(puzzle);
    const forms = [result.solutions[0], JSON.stringify(result), reportOf(puzzle, result)];
    for (const form of [...forms, typed(ruleSet, answer, boardOf(puzzle))]) {
      expect(verify(puzzle, form)).toEqual({ type: name, correct: true, mistakes: [], key: result.key });
    }
  });

  test('has for each rule an answer that it refuses', () => {
    for (const rule of ruleSet.rules.filter(({ uses }) => uses.length > 0)) {
      const { puzzle, answer } = refusedBy(rule, type, randomFor(name));
      const board = boardOf(puzzle);
      const text = typed(ruleSet, answer, board);
      const { correct, mistakes } = verify(puzzle, text);
      expect(correct).toBe(false);
      expect(
        mistakes.map((mistake) => mistake.rule),
        `${format(puzzle)}\n${text}`,
      ).toContain(quoted(rule.says, board));
    }
  });

  test('has the solutions that brute force finds', () => {
    const random = randomFor(name);
    const hasAnswers = (small) => compareWithBruteForce(ruleSet, small, random).answers.length > 0;
    untilUseful(3 * RUNS, smallBoards(type, random), hasAnswers);
  });

  test.each(range(1, RUNS))('finds an answer that was planted on a board of real size (%i)', (run) => {
    const random = randomFor(`${name} ${run}`);
    const full = plantedSquare(type, REAL_SIDES, random);
    const { answer } = full;
    const puzzle = thinned(full, 30, random);
    const board = boardOf(puzzle);
    const part = partOf(ruleSet, answer, board, 50, random);
    expect(ruleSet.mistakes(part, board), format(puzzle)).toEqual([]);
    // A board with too many solutions to list is given more and more of the answer.
    const places = random.shuffled(freePlaces(ruleSet, board));
    const given = places.map((place) => ({ ...place, value: place.layer.valueIn(answer, place.index) }));
    let answers;
    for (let share = 0; !(answers?.length < MOST_SOLUTIONS); share += 0.2) {
      const pins = given.slice(0, share * given.length);
      answers = solved(ruleSet, board, MOST_SOLUTIONS, { pins, steps: STEPS_PER_CELL * board.size });
    }
    const texts = answers.map((own) => textOf(ruleSet, own, board));
    expect(texts, format(puzzle)).toContain(textOf(ruleSet, answer, board));
  });

  test.runIf(turns)('has as many solutions after a quarter turn', () => {
    const countOf = (puzzle) => solved(ruleSet, boardOf(puzzle), MOST_SOLUTIONS).length;
    untilUseful(4 * RUNS, smallBoards(type, randomFor(name)), ({ puzzle }) => {
      const count = countOf(puzzle);
      expect(countOf(turned(puzzle)), format(puzzle)).toBe(count);
      return count > 0 && count < MOST_SOLUTIONS && puzzle.rows * puzzle.columns > 9;
    });
  });

  test('comes back whole from a puzzle file, and from a link and a pzprv3 file if puzz.link has it', () => {
    // A link may rename colours, move a region's number, or leave out a `?` that says nothing.
    const essenceOf = (puzzle) => {
      const board = boardOf(puzzle);
      const answers = solved(ruleSet, board, MOST_SOLUTIONS).map((answer) => textOf(ruleSet, answer, board));
      const numbers = board.texts.clues.flatMap((text) => text.match(/\d+/g) ?? []).sort();
      const solutions = answers.length < MOST_SOLUTIONS ? answers.sort() : 'many';
      return { size: formatSize(board), regions: board.regions, numbers, solutions };
    };
    const formats = ['puzzlink', 'pzprv3'].filter((to) => hasLinks(type) || written(example(), to));
    untilUseful(3 * RUNS, smallBoards(type, randomFor(name)), ({ puzzle }) => {
      expect(boardOf(parse(format(puzzle))).texts).toEqual(boardOf(puzzle).texts);
      const essence = essenceOf(puzzle);
      const texts = formats.map((to) => written(puzzle, to));
      for (const text of texts.filter(Boolean)) {
        expect(essenceOf(parse(text, { type: name })), `${format(puzzle)}\n${text}`).toEqual(essence);
      }
      return texts.every(Boolean) && essence.solutions !== 'many' && essence.solutions.length > 0;
    });
  });

  test.each(range(SEED, SEED + RUNS - 1))('is generated easy, with a key that is not weak (seed %i)', (seed) => {
    const puzzle = generate(name, { size: formatSize(example()), difficulty: 'easy', seed });
    const { verdict, key, analysis } = check(parse(format(puzzle)), { explain: true });
    expect([verdict, analysis.difficulty]).toEqual(['unique', 'easy']);
    expect(key !== undefined).toBe(type.answerKey !== undefined);
    expect(analysis.weakKey).not.toBe(true);
  });

  test.each(range(1, RUNS))('is repaired with one change after one has broken it (%i)', (run) => {
    const changes = randomFor(`${name} ${run}`).shuffled(singleChanges(example()));
    // A region that has been cut in two may not be joined again by moving one cell.
    const keepsRegions = (puzzle) => boardOf(puzzle).regions.length === boardOf(example()).regions.length;
    const broken = changes.find(({ puzzle }) => keepsRegions(puzzle()) && !check(puzzle()).sound).puzzle();
    const { outcome, changes: made, text } = repair(format(broken));
    // A few clues are preferred to one change of regions, and a pair to one change that spoils a symmetry.
    const singles = made.length === 1 ? made : repair(format(broken), { all: true }).singles;
    expect([outcome, singles.length > 0], format(broken)).toEqual(['repaired', true]);
    expect(check(parse(text)).verdict).toBe('unique');
  });

  test('has a solving path whose steps are true and name their rules, and that reaches the answer', () => {
    const { puzzle, answer } = solvedExample(name);
    const { path, difficulty } = check(puzzle, { explain: true }).analysis;
    const marks = path.flatMap((step) => step.marks);
    expect(marks.filter((mark) => !isTrueOf(puzzle, answer, mark))).toEqual([]);
    expect(path.filter(({ grade, text }) => grade !== 'extreme' && !/rules? \d/.test(text))).toEqual([]);
    const hardest = ['extreme', 'hard', 'medium', 'easy'].find((grade) => path.some((step) => step.grade === grade));
    expect(hardest).toBe(difficulty);

    const told = marks.flatMap((mark) => placesOfMark(puzzle, mark) ?? []);
    const isTold = ({ layer, index }) => told.some((own) => own.layer === layer && own.indices.includes(index));
    // An area is told whole, in a note, and not border by border.
    const isInNote = ({ layer }) => layer.kind === 'border' && told.length < marks.length;
    const untold = freePlaces(ruleSet, boardOf(puzzle)).filter(
      (place) => place.layer.valueIn(answer, place.index) !== place.layer.blank && !isTold(place) && !isInNote(place),
    );
    expect(untold.map(({ layer, index }) => `${layer.name} ${index}`)).toEqual([]);
  });

  test.each(refused)('refuses an answer to %s', (board, answer, words, cells) => {
    const { correct, mistakes } = verify(ownBoard(board), typeof answer === 'string' ? file(answer) : answer);
    expect(correct).toBe(false);
    for (const { rule } of mistakes) expect(rule).toMatch(new RegExp(words, 'i'));
    expect(mistakes[0].cells.map(formatPoint).sort().join(' ')).toBe(cells);
  });

  test.each(counts)('counts the solutions of %s', (board, count) => {
    expect(check(ownBoard(board), { maxSolutions: count + 2 }).count).toBe(count);
  });
});
