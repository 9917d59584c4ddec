import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { jsonLines, mazewright, scratch } from '../support/command.js';

const { save } = scratch();
const MODULE = readFileSync('examples/rules/pearl-yajilin.mjs', 'utf8');
const PUZZLE = 'examples/rules/pearl-yajilin.puzzle';
const rules = ['--rules', save('own.mjs', MODULE)];

/** A module with one shading type, whose only rule has these members. */
const moduleWith = (members) => `export default ({ definePencilPuzzle }) => definePencilPuzzle({
  name: 'mine',
  rules: [{ says: 'My rule.', uses: ['shaded'], constrain() {}, check() {},
    ${members} }],
});`;

const moduleCalling = (list) => `export default (all) => all.definePencilPuzzle({ name: 'mine', rules: [${list}] });`;

test.each(["text === 'x'", '/^x$/.exec(text)'])('a token may read with %s', (expression) => {
  const path = save(
    'token.mjs',
    moduleWith(`tokens: [{ looks: 'x', means: 'a cross', read: (text) => ${expression} }]`),
  );
  const statusOf = (grid) =>
    mazewright(['convert', '-', '--to', 'json', '--rules', path], `type: mine\ngrid:\n${grid}\n`).status;
  expect([statusOf('x.'), statusOf('q.')]).toEqual([0, 2]);
});

test("a setter's type gets every command, from any folder and on threads", () => {
  const results = jsonLines(mazewright(['check', PUZZLE, PUZZLE, '--json', '--jobs', '2', ...rules]));
  expect(results).toMatchObject(Array(2).fill({ type: 'pearl-yajilin', verdict: 'unique', key: expect.any(String) }));
  expect(mazewright(['verify', PUZZLE, '-', ...rules], JSON.stringify(results[0])).status).toBe(0);
  expect(mazewright([...rules, 'types', 'pearl yajilin']).stdout).toContain('A beacon counts');
  expect(mazewright(['convert', PUZZLE, '--to', 'puzzle', ...rules]).stdout).toBe(readFileSync(PUZZLE, 'utf8'));
  expect(mazewright(['convert', PUZZLE, '--to', 'puzzlink', ...rules]).stderr).toContain('would lose its rules');
});

test("a variant link can be read as a setter's type", () => {
  const [result] = jsonLines(
    mazewright(['check', 'https://puzz.link/p?mashu/v:/3/3/i00', '--type', 'pearl-yajilin', '--json', ...rules]),
  );
  expect(result).toMatchObject({ type: 'pearl-yajilin', count: 2 });
});

test.each(['minesweeper', 'bare-corners'])('the manual shows the module %s as it is', (name) => {
  expect(readFileSync('docs/own-rules.md', 'utf8')).toContain(readFileSync(`examples/rules/${name}.mjs`, 'utf8'));
});

test.each([
  ['a syntax error', 'export default () => {\n  return [,;\n};', /faulty\.mjs:2: Unexpected token/],
  ['no types', 'export const type = 1;', /faulty\.mjs: it should read: export default/],
  [
    'a misspelt name',
    'export default ({ perls }) => [];',
    /faulty\.mjs:1:\d+: the vocabulary has no "perls"; the nearest is pearls/,
  ],
  [
    'a rule that is not called',
    "export default (all) => all.definePencilPuzzle({ name: 'mine', rules: [all.pearls] });",
    /:1:\d+: .*must be called/,
  ],
  [
    'a loop without its rule',
    "export default (all) => all.definePencilPuzzle({ name: 'mine', rules: [all.pearls()] });",
    /needs a loop.*such as singleLoop\(\)/,
  ],
  ['a key that no file could set', moduleWith('keys: { myKey: { layout: "value" } }'), /keys of lower-case letters/],
  [
    'a point off the board',
    moduleCalling('all.singleLoop(), { ...all.fullLoop(), constrain: (model) => model.loop.visits(2) }'),
    /2 is not on the board/,
  ],
  [
    'a number off the board',
    moduleCalling(
      'all.sizedGroups(), { ...all.sizeLimit(), constrain: (model) => model.numbers.forbid(1, undefined, () => true) }',
    ),
    /undefined is not on the board/,
  ],
  ['a bare option', moduleCalling("all.singleLoop('corners')"), /singleLoop: options should be an object/],
  ['a missing length', moduleCalling('all.noShadedRun()'), /noShadedRun: length should be a whole number from 1/],
  ['a variant that shapes the answer', moduleCalling("all.variant('y', all.singleLoop())"), /cannot be a variant/],
  [
    'walls among numbers',
    moduleCalling('all.sizedGroups(), all.adjacentBulbs()'),
    /sizedGroups\(\) fills every cell, and adjacentBulbs\(\) blocks some/,
  ],
  ['a check that is no function', moduleWith('check: true'), /check should be a function/],
  [
    'a rule that throws',
    moduleWith('constrain: (model) => model.nothing()'),
    /faulty\.mjs:4:\d+: the rule "My rule\." failed/,
  ],
  [
    'a layer that is not declared',
    moduleWith('constrain: (model) => model.bulbs'),
    /faulty\.mjs:4:\d+: .*needs "bulbs" in the rule's uses/,
  ],
  [
    'a cell off the board',
    moduleWith('constrain: (model) => model.clause([model.shaded[-1]])'),
    /faulty\.mjs:4:\d+: .*undefined is not a literal/,
  ],
])('%s is pointed at', (_name, source, message) => {
  const { status, stderr } = mazewright(
    ['check', '-', '--rules', save('faulty.mjs', source)],
    'type: mine\ngrid:\n..\n',
  );
  expect(stderr).toMatch(message);
  expect([status, stderr.trim().split('\n').length]).toEqual([2, 1]);
});

test.each([
  ['check: (_answer, _board, report) => report([0])', 'its constraints allow what its check refuses at r1c1'],
  ['constrain: (model) => model.atMost(0, model.shaded)', 'its check accepts what its constraints refuse at r1c'],
])('a rule with %s gets no verdict, but a drawing of the answer in dispute', (members, how) => {
  const path = save('faulty.mjs', moduleWith(members));
  const { status, stdout, stderr } = mazewright(['check', '-', '--rules', path], 'type: mine\ngrid:\n..\n');
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(`faulty.mjs: the rule "My rule." disagrees with itself: ${how}`);
  expect(stderr).toMatch(/dispute:\n┌/);
});

test('the trials on planted boards are remembered between runs, until the module changes', () => {
  const rule = 'constrain: (model) => model.atMost(0, model.shaded), check({ shaded }, board, report) {';
  const source = moduleWith(
    `${rule} if (board.size === 81) console.error('planted'); if (shaded.includes(true)) report([]) }`,
  );
  const isTried = (text) => {
    const { status, stderr } = mazewright(['check', '-', '--rules', save('kept.mjs', text)], 'type: mine\ngrid:\n..\n');
    expect(status).toBe(0);
    return stderr.includes('planted');
  };
  const fresh = `// ${randomUUID()}\n${source}`;
  const importing = `import 'node:os';\n${fresh}`;
  expect([fresh, fresh, `${fresh}\n`, importing, importing].map(isTried)).toEqual([true, false, true, true, true]);
});
