// Every rule of the catalogue against brute force. To try one more widely: RUNS=10 npx vitest run catalogue -t 'rule pearls'
import { test } from 'vitest';
import { RuleError } from '../../../src/base/errors.ts';
import { wordsFor } from '../../../src/core/says.ts';
import { definePencilPuzzle } from '../../../src/index.ts';
import { RuleSet } from '../../../src/pencil/core/rule-set.ts';
import { LAYERS } from '../../../src/pencil/layers/index.ts';
import { CATALOGUE } from '../../../src/pencil/rules/catalogue.ts';
import { typesOf } from '../../support/examples.js';
import { boardOf, ruleSetOf, settingsOf, smallBoards, untilUseful } from '../../support/pencil/boards.js';
import { compareWithBruteForce } from '../../support/pencil/brute-force.js';
import { RUNS, randomFor } from '../../support/runs.js';

/** Boards that have an answer, and on which the rule refuses another. */
const USEFUL_BOARDS = 8 * RUNS;

/** These bring a layer and its givens, which brute force leaves as they are, and so they refuse nothing there. */
const ONLY_GIVENS = ['black-or-white', 'digits', 'free-lines'];

const GENRES = typesOf('pencil');
const rulesOf = (type) => ruleSetOf(type).rules.filter(({ name }) => name);
const nameOf = ({ name, parameters }) => [name, ...parameters].join(' ');

/** A rule is tried with only the rules that its layers need, so that no other can make up for a fault of its own. */
const foundationsOf = (rule, type) =>
  rulesOf(type).filter((other) => other !== rule && rule.uses.includes(other.owns?.name));

/** A type to plant boards of, for a rule that no genre has: the first genre that it can join, or else the rule alone. */
function typeFor(rule) {
  const hosts = GENRES.filter((type) =>
    rule.uses.every((name) => ruleSetOf(type).layers.some((own) => own.name === name)),
  );
  for (const host of hosts) {
    try {
      return definePencilPuzzle({ name: `${host.name}-${rule.name}`, rules: [...rulesOf(host), rule] });
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
    }
  }
  return definePencilPuzzle({ name: rule.name, rules: [rule] });
}

/** Each way in which the genres use a rule, once. */
const uses = new Map();
function add(rule, type) {
  const title = [rule, ...foundationsOf(rule, type)].map(nameOf).join(' with ');
  if (!uses.has(title)) uses.set(title, [title, rule, type]);
}
for (const type of GENRES) for (const rule of rulesOf(type)) add(rule, type);
for (const [name, kind] of CATALOGUE) {
  if ([...uses.values()].some(([, rule]) => rule.name === name)) continue;
  const rule = kind.example();
  // A twist means nothing without the rules that it changes, and is tested with those.
  if (rule.uses.length > 0) add(rule, typeFor(rule));
}

test.each([...uses.values()])('rule %s allows what brute force finds', (title, rule, type) => {
  const random = randomFor(title);
  const ruleSet = new RuleSet([...foundationsOf(rule, type), rule], LAYERS);
  const boards = smallBoards(type, random, settingsOf([rule], { rows: 4, columns: 4 }));
  untilUseful(USEFUL_BOARDS, boards, (small) => {
    const applies = wordsFor(rule.says, boardOf(small.puzzle)) !== '';
    if (!applies) return false;
    const { answers, refusing } = compareWithBruteForce(ruleSet, small, random);
    return answers.length > 0 && (refusing.has(rule) || ONLY_GIVENS.includes(rule.name));
  });
});
