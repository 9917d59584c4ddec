// Judges an answer by the rules' direct checks.
import type { Judgement, Puzzle } from '../../core/puzzle-type.ts';
import { highlighted } from '../../picture/picture.ts';
import type { Answer } from '../core/answer.ts';
import type { Board } from '../core/board.ts';
import { type Layer, valuesIn } from '../core/layer.ts';
import { drawPencilPuzzle } from '../core/picture.ts';
import type { Rule } from '../core/rule.ts';
import { asMistake, type Breach, placeOf, type RuleSet } from '../core/rule-set.ts';
import { toSolution } from '../core/solution.ts';
import type { AnswerKey } from '../keys/answer-keys.ts';
import { readAnswer } from './read-answer.ts';

const ruleOf = (ruleSet: RuleSet, layer: Layer): Rule =>
  ruleSet.ownerOf(layer) ??
  ruleSet.rules.find(({ uses }) => uses.some((name) => name === layer.name)) ??
  ruleSet.rules[0];

/** The places that an answer leaves open, though it is handed in. */
export function blanksOf(ruleSet: RuleSet, answer: Answer, board: Board): Breach[] {
  return ruleSet.shown.flatMap((layer) => {
    const values = valuesIn(layer, answer, board);
    const where = values.flatMap((value, index) => (value === undefined ? [layer.places.at(index, board)] : []));
    return where.length > 0 ? { rule: ruleOf(ruleSet, layer), where, problem: `no ${layer.kind} is written here` } : [];
  });
}

export function verifyPencil(ruleSet: RuleSet, key: AnswerKey | undefined, puzzle: Puzzle, text: string): Judgement {
  const board = ruleSet.board(puzzle);
  const { filling, slips } = readAnswer(text, board, ruleSet);
  const answer = ruleSet.answer(filling, board);
  const unfinished = blanksOf(ruleSet, answer, board);
  const slipped = slips.map(
    ({ layer, cells, problem }): Breach => ({ rule: ruleOf(ruleSet, layer), where: cells, problem }),
  );
  // An answer that was listed wrongly would only echo as a string of other mistakes.
  const breaches = [...slipped, ...unfinished, ...(slips.length > 0 ? [] : ruleSet.breaches(answer, board))];
  // An answer that breaks a clue can still be written as a solution, so that repair can keep it.
  const isWhole = unfinished.length === 0 && !breaches.some(({ rule }) => rule.owns?.json.needsOwner);
  const marked = breaches.flatMap(({ where }) => where.map((item) => placeOf(item, board)));
  return {
    mistakes: breaches.map((breach) => asMistake(breach, board)),
    key: breaches.length === 0 ? key?.of(answer, board) : undefined,
    solution: isWhole ? toSolution(ruleSet, answer, board) : {},
    picture: () => highlighted(drawPencilPuzzle(ruleSet, board, answer), marked),
  };
}
