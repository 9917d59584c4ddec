import { expect, test } from 'vitest';
import { check, parse, verify } from '../../../src/index.ts';
import { rulesOf } from '../../../src/workshop/presentation.ts';
import { mazewright } from '../../support/command.js';
import { file } from '../../support/examples.js';

const TEXT = file('type: fractal / ports: 1 2 3 4 / modules: A B / wires: / + A.1 / A.4 > - / 1 B.2 / B.3 4 / 2 3');
const puzzle = parse(TEXT);
const ROUTE = '+ A.1 A.B.2 A.B.3 A.4 -';

test.each([
  ROUTE,
  ROUTE.replaceAll(' ', ' → '),
  ROUTE.replaceAll(' ', '->'),
  ROUTE.replaceAll(' ', ',\n'),
  JSON.stringify(ROUTE.split(' ')),
])('follows %s', (answer) => {
  expect(verify(puzzle, answer)).toMatchObject({ correct: true, length: 5, shortest: true });
});

test.each([
  ['+ A.1 B.2', 2, 'this wire lies in copy A, and so leads to A.B.2'],
  ['+ A.1 A.B.2 A.3', 3, 'this wire lies in copy A.B, and so leads to A.B.3'],
  ['+ A.1 A.B.2 A.B.3 4', 4, 'this wire lies in copy A, and so leads to A.4'],
  ['+ A.1 A.3', 2, 'the wires from A.1 lead to A.B.2 and +'],
  [`${ROUTE} A.4`, 6, 'only the other way'],
  ['A.+ A.A.1', undefined, 'the start is + of the outermost copy'],
  ['+ A.1', undefined, 'the route stops here'],
  [JSON.stringify({ route: ROUTE.split(' '), depths: [0, 0] }), 2, 'at depth 0'],
])('refuses %s', (answer, move, problem) => {
  const [mistake] = verify(puzzle, answer).mistakes;
  expect([mistake.move, mistake.problem]).toEqual([move, expect.stringContaining(problem)]);
  expect(rulesOf(puzzle)).toContain(mistake.rule);
});

test('tells a solver who ends in the wrong copy', () => {
  const inner = parse(file('type: fractal / ports: 1 / modules: A / wires: / + A.1 / 1 -'));
  expect(verify(inner, '+ A.1 A.-').mistakes[0].problem).toBe(
    'this is in copy A, and the finish is in the outermost copy',
  );
});

test('calls an unknown address no answer', () => {
  expect(() => verify(puzzle, '+\n A.C.1')).toThrow(
    expect.objectContaining({ line: 2, column: 2, message: expect.stringContaining('no module "C"') }),
  );
});

test('explains level by level', () => {
  expect(check(puzzle, { explain: true }).analysis).toEqual({
    levels: [
      { depth: 0, joins: [{ from: '2', to: '3', bothWays: true, way: '2 → 3' }] },
      { depth: 1, joins: [{ from: '1', to: '4', bothWays: true, way: '1 → B.2 ⇒ B.3 → 4' }] },
    ],
    way: '+ → A.1 ⇒ A.4 → -',
  });
  expect(mazewright(['check', '-', '--explain'], TEXT).stdout).toContain(
    'Depth 1, with those joins in each module:\n  1 and 4, by 1 → B.2',
  );
});

test('tells apart two routes that differ only in the copy of a wire', () => {
  const twins = file('type: fractal / ports: 1 2 / modules: A / wires: / + A.1 / A.1 A.2 / 1 2 / A.2 -');
  expect(mazewright(['check', '-'], twins).stdout).toContain(
    'Route: + A.1 A.2 -\nSecond route: + A.1 A.2 -\nSecond depths: 0 0 0\n',
  );
});

test('escapes the names that it lists', () => {
  expect(() => parse(file('type: fractal / ports: 1 \u001bc / wires: / + 2'))).toThrow('the ports are 1 and \\u001bc,');
});

test('warns of wires that are written with a dash', () => {
  const dashed = file('type: fractal / ports: 1 2 / modules: A / wires: / + - A.1 / 1 - 2');
  expect(mazewright(['check', '-'], dashed).stderr).toContain('"+ - A.1" joins both terminals to -, the finish');
});

test('takes what check prints as an answer', () => {
  const path = 'examples/fractal.puzzle';
  expect(mazewright(['verify', path, '-'], mazewright(['check', path, '--explain']).stdout).status).toBe(0);
});

test.each([
  ['ports: 1 1 / wires: / + -', 2, 8, '"1" twice'],
  ['ports: 1 / modules: A.B / wires: / + -', 3, 10, 'cannot be a name'],
  ['ports: 1 / modules: A / wires: / + A.2', 5, 3, 'no port "2"'],
  ['ports: 1 / modules: A / wires: / + A.A.1', 5, 3, 'inside a module'],
  ['ports: 1 / modules: A / wires: / + > 1 -', 5, 3, 'a row of its own'],
  ['ports: 1 / wires: / +>1', 4, 1, 'with spaces'],
  ['ports: 1 / start-in: any / start: outside / wires: / + -', 3, 11, 'neither end can be outside'],
  ['modules: A / wires: / + -', 1, 1, 'ports: 1 2 3'],
  [
    `modules: A B / ports: ${Array.from({ length: 667 }, (_, port) => port).join(' ')} / wires: / + -`,
    3,
    8,
    'at most 2000 terminals',
  ],
])('%s is refused at its place', (text, line, column, message) => {
  expect(() => parse(file(`type: fractal / ${text}`))).toThrow(
    expect.objectContaining({ line, column, message: expect.stringContaining(message) }),
  );
});
