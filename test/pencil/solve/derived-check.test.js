// A rule with no check of its own.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import cagesAndDots from '../../../examples/rules/cages-and-dots.mjs';
import pearlYajilin from '../../../examples/rules/pearl-yajilin.mjs';
import * as library from '../../../src/index.ts';
import { RuleSet } from '../../../src/pencil/core/rule-set.ts';
import { LAYERS } from '../../../src/pencil/layers/index.ts';
import { typesOf } from '../../support/examples.js';
import { boardOf, planted, smallBoards, untilUseful } from '../../support/pencil/boards.js';
import { compareWithBruteForce } from '../../support/pencil/brute-force.js';
import { RUNS, randomFor } from '../../support/runs.js';

const { check, definePencilPuzzle, defineRule, numberToken, parse, repair, verify } = library;
const unchecked = (rule) => defineRule({ ...rule, check: undefined });
const withoutChecks = (module) => [module({ ...library, defineRule: unchecked })].flat();

// Between them, these use each kind of layer and most of the builder.
const GENRES = ['masyu', 'castle-wall', 'slitherlink', 'nonogram', 'tapa', 'skyscrapers', 'slant', 'kurotto', 'cave'];

test.each([...GENRES, 'nonconsecutive-fillomino'])('the derived checks of %s accept just its solutions', (name) => {
  const type = typesOf('pencil').find((found) => found.name === name);
  const random = randomFor(name);
  const rules = type.listedRules.map((rule) => (rule.owns ? rule : unchecked(rule)));
  const ruleSet = new RuleSet(rules, LAYERS);
  untilUseful(2 * RUNS, smallBoards(type, random), (small) => {
    const { answers, refusing } = compareWithBruteForce(ruleSet, small, random);
    return answers.length > 0 && [...refusing].some((rule) => !rule.owns && rules.includes(rule));
  });
});

describe('mistakes', () => {
  const mine = numberToken('a count of mines');
  const typeWith = (constrain) =>
    definePencilPuzzle({ name: 'mine', rules: [{ says: 'Mine.', uses: ['shaded'], tokens: [mine], constrain }] });
  const puzzleWith = (constrain) => parse('type: mine\ngrid:\n. 1 .\n. . .\n. . 2', { types: [typeWith(constrain)] });
  const found = (constrain, answer) =>
    verify(puzzleWith(constrain), answer).mistakes.map(({ cells, problem }) => [cells.join(' '), problem]);
  const around = (model, board, cell) => board.around(cell).map((other) => model.shaded[other]);
  const counts = (model, board) =>
    model.eachClue(mine, ({ cell, clue }) => model.exactly(clue.count, around(model, board, cell)));

  test('name each clue, with its count', () => {
    expect(found(counts, '# . #\n. . #\n. . .')).toEqual([
      ['0,1', 'the clue is 1, but the count is 2'],
      ['2,2', 'the clue is 2, but the count is 1'],
    ]);
  });

  test('name a line, also where it takes the solver to judge it', () => {
    const runs = (model) =>
      model.eachLine((line) =>
        model.runs(
          [1],
          line.map((cell) => model.shaded[cell]),
        ),
      );
    expect(found(runs, '# # .\n. . .\n. . #').map(([cells]) => cells)).toEqual(['0,0 0,1 0,2', '1,0 1,1 1,2']);
  });

  test('name the cells of a constraint that is about no clue', () => {
    const apart = (model, board) =>
      board.eachPair((one, other) => model.clause([model.not(model.all([model.shaded[one], model.shaded[other]]))]));
    expect(found(apart, '. . .\n# # .\n. . .')).toEqual([['1,0 1,1', undefined]]);
  });

  test('are found where the literals of the rule need a search', () => {
    const dominoes = (model, board) => {
      const placements = [];
      board.eachPair((one, other) => placements.push({ cells: [one, other] }));
      model.pieces(placements, model.shaded);
    };
    expect(found(dominoes, '# . .\n# # #\n. # #')).toEqual([]);
    expect(found(dominoes, '# . .\n# # .\n# . .')).toHaveLength(1);
  });

  test('of an unfinished answer are only those that are plain to see', () => {
    const puzzle = puzzleWith(counts);
    const [{ ruleSet }, board] = [puzzle.type, boardOf(puzzle)];
    const mistakes = (shaded) =>
      ruleSet.mistakes(ruleSet.answer({ shaded: board.map((cell) => shaded[cell]) }, board), board);
    expect(mistakes({})).toEqual([]);
    expect(mistakes({ 0: true, 5: true })).toEqual([]);
    expect(mistakes({ 7: false }).map(({ cells }) => cells)).toEqual([[[2, 2]]]);
  });
});

test.each([
  ['pearl-yajilin', pearlYajilin],
  ['cages-and-dots', cagesAndDots],
])('%s is solved, given its true clues and repaired as it is with its own checks', (name, module) => {
  const text = readFileSync(`examples/rules/${name}.puzzle`, 'utf8');
  const loose = text
    .replace(/ o /g, ' . ')
    .replace(/^3 r1c1.*\n/m, '')
    .replace(/x\d/, '.');
  const [derived, written] = [withoutChecks(module), [module(library)].flat()].map((types) => ({
    checked: check(parse(text, { types })),
    clues: planted(types[0], { rows: 5, columns: 5 }, randomFor(name)).puzzle.blocks,
    repaired: JSON.stringify(repair(parse(loose, { types })), (key, value) => (key === 'type' ? undefined : value)),
  }));
  expect(derived).toEqual(written);
});
