import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import * as library from '../src/index.ts';
import { LAYERS } from '../src/pencil/layers/index.ts';
import { scratch } from './support/command.js';

const { folder, save } = scratch();
mkdirSync(join(folder, 'node_modules'));
symlinkSync(resolve('.'), join(folder, 'node_modules/mazewright'), 'dir');
const MANUAL = readFileSync('docs/library.md', 'utf8');
const run = (...words) => spawnSync(process.execPath, words, { cwd: folder, encoding: 'utf8' });
const compile = (name, source) =>
  run(
    resolve('node_modules/@typescript/native/bin/tsc'),
    '--strict',
    '--noEmit',
    '--skipDefaultLibCheck',
    '--module',
    'nodenext',
    save(name, source),
  ).stdout;

test("the manual's example runs, and passes a strict compiler with no types but the package's", () => {
  const [, example] = /```js\n(.*?)```/s.exec(MANUAL);
  expect(run(save('example.mjs', example))).toMatchObject({ stderr: '', stdout: /```text\n(.*?)```/s.exec(MANUAL)[1] });
  expect(compile('example.mts', example)).toBe('');
});

test('a walk maze can be written in strict TypeScript', () => {
  const source = `import * as all from 'mazewright';
    const door = all.defineToken({ looks: 'D', means: 'a door', read: (text) => (text === 'D' ? 'door' : undefined) });
    export const type = all.defineWalkMaze({
      name: 'tank',
      board: all.grid({ '.': all.floor }, { tokens: [all.numberToken('fuel'), door] }),
      keys: { tank: all.wholeNumber('its size') },
      state: { fuel: all.upTo((maze) => maze.keys.tank ?? 3), side: all.oneOf(['l', 'r']) },
      says: 'Drive.',
      moves: (from, maze) =>
        all.ORTHOGONAL.map((way) => ({ cell: maze.step(from.cell, way), fuel: from.fuel - 1, side: from.side === 'l' ? 'r' : 'l' })),
      conditions: [all.avoidWalls, { says: 'No doors.', allows: (_from, to, maze) => maze.clue(to.cell) !== 'door' }],
    });
    export const states: number | undefined = all.check(all.parse('')).analysis?.states;`;
  expect(compile('tank.mts', source)).toBe('');
});

test('a pencil rule can be written in strict TypeScript, with every layer', () => {
  const layers = Object.keys(LAYERS).map((name) => `'${name}'`);
  const source = `import { type Answer, definePencilPuzzle, defineRule, type Model } from 'mazewright';
    export const layers: (keyof Answer & keyof Model)[] = [${layers}];
    const rule = defineRule({
      says: 'The first cell is shaded.',
      uses: ['shaded'],
      constrain: (model) => model.clause([model.shaded[0]]),
      check: (answer, _board, report) => answer.shaded[0] === false && report([0]),
    });
    export const type = definePencilPuzzle({ name: 'corner', rules: [rule] });`;
  expect(compile('corner.mts', source)).toBe('');
});

test("a solution's fields can be read without knowing its family, and two families' cannot be mixed", () => {
  const source = `import { check, parse, type Point, type Solution, type Stop, verify } from 'mazewright';
    const [solution] = check(parse('')).solutions;
    export const read: [Point[]?, Stop[]?, string[]?] = [solution.loop, solution.route, solution.shaded];
    export const squares: Point[][] | undefined = solution.route && solution.areas;
    export const family: string = parse('').type.family;
    verify(parse(''), { areas: [[0, 1]] });
    verify(parse(''), { route: [[0, 0]], areas: [[[0, 0]]] });
    // @ts-expect-error
    export const mixed: Solution = { shaded: ['#'], route: [[0, 0]] };`;
  expect(compile('solution.mts', source)).toBe('');
});

test('every export is in the manual', () => {
  const manual =
    MANUAL +
    ['rules', 'own-rules', 'rule-vocabulary', 'own-mazes', 'maze-vocabulary'].map((page) =>
      readFileSync(`docs/${page}.md`, 'utf8'),
    );
  // The catalogue names each rule as `with:` does.
  const spellings = (name) => `${name}|${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
  expect(Object.keys(library).filter((name) => !new RegExp(`\`(${spellings(name)})\\b`).test(manual))).toEqual([]);
});

test('nothing internal can be imported', () => {
  expect(run(save('inner.mjs', "import 'mazewright/dist/check-own.js';")).stderr).toContain(
    'ERR_PACKAGE_PATH_NOT_EXPORTED',
  );
});

test('the library bundles for a browser', () => {
  const entry = save('page.mjs', "export * from 'mazewright';");
  expect(buildSync({ entryPoints: [entry], bundle: true, platform: 'browser', write: false }).errors).toEqual([]);
});

test('the solutions that are kept count against the memory budget', () => {
  const puzzle = library.parse('https://puzz.link/p?mashu/12/12/');
  const result = library.check(puzzle, { maxSolutions: 1e9, memory: 8 });
  expect(result).toMatchObject({ verdict: 'multiple', exhausted: 'memory' });
  expect(result.solutions.length).toBeLessThan(500);
});

test('a budget that is no number is refused', () => {
  const puzzle = library.parse('https://puzz.link/p?akari/3/1/g.g');
  expect(() => library.check(puzzle, { timeout: Number.NaN })).toThrow('timeout should be above 0');
});
