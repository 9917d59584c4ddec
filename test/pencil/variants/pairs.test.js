// Any two rules either go together, or are refused with the reason. Wider: RUNS=10 npx vitest run variants/pairs
import { expect, test } from 'vitest';
import { UNLIMITED } from '../../../src/base/budget.ts';
import { RuleError } from '../../../src/base/errors.ts';
import { entryOf } from '../../../src/core/rule-kind.ts';
import { changedRules } from '../../../src/core/rule-lists.ts';
import { twisted } from '../../../src/pencil/define.ts';
import { LAYERS } from '../../../src/pencil/layers/index.ts';
import { CATALOGUE } from '../../../src/pencil/rules/catalogue.ts';
import { answersOf } from '../../../src/pencil/solve/trials.ts';
import { inFile, refuseClashes } from '../../../src/pencil/variants/clashes.ts';
import { composing } from '../../../src/pencil/variants/composing.ts';
import { typesOf } from '../../support/examples.js';
import { blank, boardOf, edited, planted, ruleSetOf, thinned, untilUseful } from '../../support/pencil/boards.js';
import { compareWithBruteForce } from '../../support/pencil/brute-force.js';
import { RUNS, randomFor } from '../../support/runs.js';

const USEFUL_PAIRS = 40 * RUNS;
const STEPS = 512;

const GENRES = typesOf('pencil');
const RULES = [...CATALOGUE.values()].map((kind) => composing.switchedOn(kind.example()));
const OWNERS = [...new Set([...GENRES.flatMap(({ listedRules }) => listedRules), ...RULES])].filter(({ owns }) => owns);

/** The rules with what they cannot stand without: the rules that they name, and one that brings each layer. */
function completed(pair) {
  const rules = [...pair.flatMap(({ needs = [] }) => needs.map((name) => CATALOGUE.get(name).example())), ...pair];
  for (const rule of [...rules]) {
    for (const layer of rule.uses.filter((name) => !LAYERS[name] && !rules.some(({ owns }) => owns?.name === name))) {
      const home = GENRES.find(({ listedRules }) => listedRules.some(({ name }) => name === rule.name));
      const brings = ({ owns, on }) => owns?.name === layer && (!rule.on || !on || on === rule.on);
      rules.unshift(home?.listedRules.find(brings) ?? OWNERS.find(brings));
    }
  }
  return changedRules([rules]);
}

/** The type, or else the reason why there is none. */
function joined(pair) {
  const rules = completed(pair);
  try {
    refuseClashes(rules, inFile([]));
    return composing.compose([GENRES[0]], rules);
  } catch (error) {
    if (error instanceof RuleError) return error.message;
    throw error;
  }
}

const PAIRS = RULES.flatMap((one, index) => RULES.slice(index + 1).map((other) => [one, other]));

test('every pair of the catalogue gives a verdict on a blank board, or is refused by name', () => {
  const failures = [];
  let working = 0;
  for (const pair of PAIRS) {
    const type = joined(pair);
    const title = pair.map(entryOf).join(', ');
    if (typeof type === 'string') {
      const isNamed =
        completed(pair).some(({ name }) => type.includes(name)) || pair.every(({ uses }) => uses.length === 0);
      if (!isNamed) failures.push(`${title}: ${type}`);
      continue;
    }
    try {
      answersOf(ruleSetOf(type), boardOf(blank(type, { rows: 2, columns: 2 }, {})), 1, UNLIMITED, STEPS);
      working++;
    } catch (error) {
      failures.push(`${title}: ${error.message}`);
    }
  }
  expect(failures).toEqual([]);
  expect(working).toBeGreaterThan(PAIRS.length / 2);
});

function* randomPairs(random) {
  // Rules about different layers hardly meet, and each is tried alone elsewhere.
  const meet = ([one, other]) => one.rewrite || other.rewrite || one.uses.some((layer) => other.uses.includes(layer));
  const candidates = PAIRS.filter(meet);
  for (;;) yield random.pick(candidates);
}

test('random pairs allow what brute force finds', () => {
  const random = randomFor('pairs');
  untilUseful(USEFUL_PAIRS, randomPairs(random), (pair) => {
    const type = joined(pair);
    if (typeof type === 'string') return false;
    const side = 3 + random.below(2);
    const found = planted(type, { rows: side, columns: side }, random, {}, { tries: 3 });
    if (!found) return false;
    const puzzle = edited(thinned(found, random.pick([50, 80]), random), random.below(2), random);
    try {
      const { answers, refusing } = compareWithBruteForce(ruleSetOf(type), { ...found, puzzle }, random, {
        checks: 500,
      });
      const names = [...refusing].map(({ name }) => name);
      return answers.length > 0 && twisted(completed(pair)).filter(({ name }) => names.includes(name)).length > 1;
    } catch (error) {
      error.message = `${completed(pair).map(entryOf).join(', ')}: ${error.message}`;
      throw error;
    }
  });
});
