import { join } from 'node:path';
import { expect, test } from 'vitest';
import { check, parse, render } from '../../src/index.ts';
import { marksOf } from '../../src/picture/picture.ts';
import { pathFigure } from '../../src/workshop/path-figure.ts';
import { mazewright, scratch } from '../support/command.js';
import { exampleText, file } from '../support/examples.js';
import { textOfPdf } from '../support/published.js';

const { folder, save } = scratch();
const puzzle = parse(exampleText('yajilin'));
const result = check(puzzle, { explain: true });
const { path } = result.analysis;

test('each step is drawn with the marks so far, and just its new ones are ringed', () => {
  const { panels } = pathFigure(puzzle, result, () => {});
  expect(panels.map(({ text }) => text)).toEqual(path.map(({ text }) => text));
  const written = ({ marks }) =>
    ['step', 'shade', 'dot', 'cross'].flatMap((shape) => marksOf(marks, shape).map(({ at }) => String(at)));
  let before = [];
  for (const { picture } of panels) {
    const ringed = marksOf(picture.marks, 'highlight').filter(({ role }) => role === 'result');
    const added = written(picture).filter((at) => !before.includes(at));
    if (added.length > 0) expect(new Set(ringed.map(({ at }) => String(at)))).toEqual(new Set(added));
    before = written(picture);
  }
  expect(marksOf(panels.at(-1).picture.marks, 'step')).toHaveLength(result.solutions[0].loop.length);
});

test('the library draws a path, and says why a puzzle has none', () => {
  expect(render(puzzle, { path: true })).toContain(path.at(-1).text);
  expect(render(puzzle, { path: true, format: 'svg', mono: true })).toContain(`Step ${path.length}`);
  expect(() => render(parse(exampleText('alice')), { path: true })).toThrow('only a pencil puzzle');
  expect(() => render(parse(file('type: slitherlink / grid: / . . / . .')), { path: true })).toThrow(
    'several solutions',
  );
});

test('check and book have every step, and render refuses an ambiguous puzzle', () => {
  const last = `Step ${path.length}`;
  expect(mazewright(['check', 'examples/yajilin.puzzle', '--path']).stdout).toContain(last);
  const pdf = join(folder, 'round.pdf');
  const flags = ['--path', '--example', 'none', '--solutions', 'separate', '-o', pdf];
  expect(mazewright(['book', 'examples/yajilin.puzzle', 'examples/alice.puzzle', ...flags]).status).toBe(0);
  expect(textOfPdf(join(folder, 'round-solutions.pdf'))).toContain(last);
  expect(textOfPdf(pdf)).not.toContain('Step 1');
  const loose = save('loose.puzzle', file('type: slitherlink / grid: / . . / . .'));
  expect(mazewright(['render', loose, '--path'])).toMatchObject({ status: 1, stdout: '' });
});
