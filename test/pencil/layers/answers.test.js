// Each set of layers that some genre shows: its answers in JSON, typed and drawn, whole and damaged.
import { describe, expect, test } from 'vitest';
import { check, parse } from '../../../src/index.ts';
import { drawPencilPuzzle } from '../../../src/pencil/core/picture.ts';
import { toSolution } from '../../../src/pencil/core/solution.ts';
import { readAnswer } from '../../../src/pencil/solve/read-answer.ts';
import { drawInTerminal } from '../../../src/picture/terminal.ts';
import { fuzzAnswers } from '../../support/damage.js';
import { exampleText, typesOf } from '../../support/examples.js';
import { solved, textOf, typed } from '../../support/pencil/answers.js';
import { answerOf, boardOf, ruleSetOf, smallBoards, untilUseful } from '../../support/pencil/boards.js';
import { RUNS, randomFor } from '../../support/runs.js';

const shownBy = (type) => ruleSetOf(type).shown;
const showSame = (one, other) =>
  shownBy(one).length === shownBy(other).length && shownBy(one).every((layer) => shownBy(other).includes(layer));
const genres = typesOf('pencil').filter(
  (type, index, all) => all.findIndex((other) => showSame(type, other)) === index,
);

describe.each(
  genres.map((type) => [
    shownBy(type)
      .map(({ name }) => name)
      .join(' and '),
    type.name,
    type,
  ]),
)('layer %s, as in %s', (_layers, name, type) => {
  const ruleSet = ruleSetOf(type);

  test('reads each form of an answer back', () => {
    untilUseful(8 * RUNS, smallBoards(type, randomFor(name)), ({ puzzle }) => {
      const board = boardOf(puzzle);
      const answers = solved(ruleSet, board, 3);
      for (const answer of answers) {
        const forms = [
          JSON.stringify(toSolution(ruleSet, answer, board)),
          typed(ruleSet, answer, board),
          drawInTerminal(drawPencilPuzzle(ruleSet, board, answer)).join('\n'),
        ];
        for (const form of forms) {
          const { filling, slips } = readAnswer(form, board, ruleSet);
          expect(slips, form).toEqual([]);
          expect(textOf(ruleSet, ruleSet.answer(filling, board), board), form).toBe(textOf(ruleSet, answer, board));
        }
      }
      return answers.length > 0;
    });
  });

  test('judges and draws a damaged answer, or refuses it', () => {
    const puzzle = parse(exampleText(name));
    const result = check(puzzle);
    fuzzAnswers(puzzle, result, typed(ruleSet, answerOf(puzzle, result.solutions[0]), boardOf(puzzle)), 120);
  });
});
