import { expect, test } from 'vitest';
import {
  check,
  definePencilPuzzle,
  defineRule,
  defineSymbols,
  defineToken,
  numberToken,
  parse,
} from '../../../src/index.ts';
import { helping } from '../../../src/studio/engine/helping.ts';
import { Workbench } from '../../../src/studio/engine/workbench.ts';
import { exampleText, file } from '../../support/examples.js';

const number = defineToken({
  ...numberToken('the mines around it', 0, 8),
  solid: true,
  say: ({ count }) => `sign ${count}`,
});
const COUNTING = { name: 'counting mines', cost: 1, says: 'Count them.' };

/** With `isWrong`, it puts no mine where there has to be one. */
const oneTwo = (cost, isWrong) => ({
  name: '1 beside 2',
  cost,
  says: 'A 2 can share only one mine with a 1, so it has another where the 1 does not reach.',
  constrain(model, board) {
    const withCount = (count) => board.clues(number).filter(({ clue }) => clue.count === count);
    for (const one of withCount(1)) {
      for (const two of withCount(2).filter(({ cell }) => board.around(one.cell).includes(cell))) {
        const beyond = board.touching(two.cell).filter((cell) => !board.touching(one.cell).includes(cell));
        const mines = beyond.map((cell) => model.symbols.mine[cell]);
        model.about([one, two], () => (isWrong ? model.exactly(0, mines) : model.clause(mines)));
      }
    }
  },
});

function pathWith(technique) {
  const counts = defineRule({
    says: 'A number counts the mines in the eight cells around it.',
    uses: ['symbols'],
    tokens: [number],
    techniques: [technique],
    constrain(model, board) {
      const around = (cell) => board.touching(cell).map((other) => model.symbols.mine[other]);
      model.by(COUNTING, () => model.eachClue(number, ({ cell, clue }) => model.exactly(clue.count, around(cell))));
    },
  });
  const type = definePencilPuzzle({ name: 'mines', rules: [defineSymbols({ mine: { glyph: '*' } }), counts] });
  return check(parse(file('type: mines / grid: / 1 2 1 / . . .'), { types: [type] }), { explain: true }).analysis.path;
}

test("a path names a setter's techniques and clues", () => {
  const path = pathWith(oneTwo(2, false));
  expect(path.map(({ technique }) => technique)).toEqual(['1 beside 2', 'counting mines']);
  expect(path[0].text).toContain('the sign 1 at r1c1 and the sign 2 at r1c2');
});

test('a technique that rules out the solution is named in an error', () => {
  expect(() => pathWith(oneTwo(2, true))).toThrow('the technique "1 beside 2" rules out the solution');
});

test('a hint says where to look, then names its technique, and only then gives marks', () => {
  const subject = { text: exampleText('slitherlink'), goal: 0 };
  const { stages, position } = helping(new Workbench([])).hint(subject, {});
  const [look, technique, step] = stages;
  expect(look).toMatchObject({ sentences: [expect.stringMatching(/^Look at the \d at r\d+c\d+/)], results: [] });
  expect(technique).toMatchObject({ reasons: look.reasons, results: [] });
  const [, name] = /The technique is "(.*?)"/.exec(technique.sentences.at(-1));
  expect(step.sentences.join().toLowerCase()).toContain(name);
  expect(step.reasons).toEqual(expect.arrayContaining(look.reasons));
  expect(new Set(step.results.map(String))).toEqual(new Set(Object.keys(position)));
});
