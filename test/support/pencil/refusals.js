// Finds an answer that one rule of a type refuses.
import { fillingOf, freePlaces } from './answers.js';
import { boardOf, ruleSetOf, settingsOf, smallBoards, solvedExample } from './boards.js';

const MOST_BOARDS = 20;
const ANSWERS_PER_BOARD = 40;

/** The answer with one more place changed each time, and so ever further from right. */
function* spoilt(ruleSet, answer, board, random) {
  const filling = fillingOf(ruleSet, answer, board);
  const places = freePlaces(ruleSet, board);
  for (let count = 0; count < ANSWERS_PER_BOARD && places.length > 0; count++) {
    const { layer, index } = random.pick(places);
    const value = random.pick(layer.values(board));
    for (const place of layer.span?.(index, board).slice(random.below(2)) ?? [index])
      filling[layer.name][place] = value;
    yield ruleSet.answer(structuredClone(filling), board);
  }
}

/** The type's example if that will do, under each setting of the rule's keys, and else planted boards. */
function* boardsFor(rule, type, random) {
  const { puzzle, answer } = solvedExample(type.name);
  const settings = settingsOf([rule], puzzle);
  yield { puzzle, answer };
  for (const [key, text] of settings) yield { puzzle: { ...puzzle, keys: { ...puzzle.keys, [key]: text } }, answer };
  const boards = smallBoards(type, random, settings);
  for (let count = 0; count < MOST_BOARDS; count++) yield boards.next().value;
}

export function refusedBy(rule, type, random) {
  const ruleSet = ruleSetOf(type);
  for (const { puzzle, answer: right } of boardsFor(rule, type, random)) {
    const board = boardOf(puzzle);
    for (const answer of right ? spoilt(ruleSet, right, board, random) : []) {
      if (ruleSet.breaches(answer, board).some((breach) => breach.rule === rule)) return { puzzle, answer };
    }
  }
  throw new Error(`no answer was found that the rule ${rule.name} refuses`);
}
