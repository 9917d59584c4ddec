import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Random } from '../../../src/base/random.ts';
import { check, format, generate, parse, repair, verify } from '../../../src/index.ts';
import { entryOf } from '../../../src/workshop/entries.ts';
import { mazewright, scratch } from '../../support/command.js';
import { file } from '../../support/examples.js';

const { save, folder } = scratch();
const path = (name) => join(folder, name);
/** One corridor, but for the square of r3c2 and r4c3. */
const BOARD = 'type: number-jump / start: r1c1 / grid: / 11### / #1### / #11## / #11## / ##111 / ####F';
const ALLOWED = `ties: allowed / ${BOARD}`;
const EITHER_WAY = ['r3c3', 'r4c2'].map((cell) => `r1c1 r1c2 r2c2 r3c2 ${cell} r4c3 r5c3 r5c4 r5c5 r6c5`);
const oneLine = ({ stdout, stderr }) => (stdout + stderr).replace(/\s+/g, ' ');

describe('without the key', () => {
  test('local swaps are a flaw, and check and book say what they are', () => {
    expect(check(parse(file(BOARD)))).toMatchObject({ flaws: ['multiple'], ties: { moves: [4], local: true } });
    const maze = save('swap.puzzle', file(BOARD));
    expect(oneLine(mazewright(['check', maze]))).toContain(
      'only by local swaps, in move 4. If that does no harm, add "ties: allowed".',
    );
    const booked = mazewright(['book', maze, '-o', path('swap.pdf')]);
    expect([booked.status, oneLine(booked)]).toEqual([1, expect.stringContaining('"ties: allowed" accepts')]);
  });

  test('routes that part for good are no local swaps', () => {
    const text = file('type: number-jump / start: r1c1 / grid: / 1111 / 1##1 / 1##1 / 111F');
    expect(check(parse(text)).ties).toEqual({ moves: [1, 2, 3, 4, 5], local: false });
    expect(mazewright(['check', save('ring.puzzle', text)]).stdout).not.toContain('ties');
  });
});

describe('ties: allowed', () => {
  const puzzle = parse(file(ALLOWED));

  test('makes several shortest routes no flaw, in further goals too', () => {
    expect(check(puzzle)).toMatchObject({ verdict: 'multiple', sound: true, flaws: [], length: 9 });
    expect(check(parse(file(`also: start=r2c2 / ${ALLOWED}`))).sound).toBe(true);
    expect(check(parse(file(`also: ties=forbidden / ${ALLOWED}`))).flaws).toEqual(['also']);
    const shown = mazewright(['check', save('allowed.puzzle', file(ALLOWED))]);
    expect([shown.status, shown.stdout]).toEqual([0, expect.stringContaining('(ties are allowed), of length 9')]);
  });

  test('excuses no other flaw', () => {
    expect(check(parse(file(`intended: 11 / ${ALLOWED}`))).flaws).toEqual(['short-cut']);
  });

  test.each(EITHER_WAY)('takes %s as a solution and as intended', (route) => {
    expect(verify(puzzle, route)).toMatchObject({ correct: true, shortest: true });
    expect(check(parse(file(`intended: ${route} / ${ALLOWED}`))).sound).toBe(true);
  });

  test('has a key that leaves out the tied moves, and none from one route alone', () => {
    const result = check(puzzle);
    expect(entryOf(puzzle, result)).toMatchObject({
      key: '9,211131',
      says: expect.stringContaining('Leave out move 4,'),
    });
    expect(entryOf(puzzle, { solutions: result.solutions, length: 9 })).toBeUndefined();
  });

  test.each([
    ['number-jump', 'start: r1c1 / ', [...'11112#'], 'F'],
    ['equation', 'start: r1c1 / finish: r5c5 / max-number: 20 / ', [...'122+*=='], '4'],
  ])('gives all the shortest routes of any %s the same key', (type, keys, tokens, last) => {
    const random = new Random(1);
    let tied = 0;
    for (let board = 0; board < 150; board++) {
      const cells = Array.from({ length: 25 }, () => random.pick(tokens))
        .with(0, '1')
        .with(-1, last);
      const rows = cells
        .join('')
        .match(/.{5}/g)
        .map((row) => [...row].join(' '));
      const maze = parse(`type: ${type}\nties: allowed\n${keys.replaceAll(' / ', '\n')}grid:\n${rows.join('\n')}`);
      const result = check(maze, { maxSolutions: 1000 });
      if (result.verdict !== 'multiple') continue;
      tied++;
      const routes = result.solutions.map(({ route, equations }) =>
        equations ? ['', ...equations] : route.map(String),
      );
      const differing = routes[0].flatMap((stop, move) => (routes.some((route) => route[move] !== stop) ? move : []));
      expect(result.ties.moves).toEqual(differing);
      const entries = result.solutions.map((solution) => entryOf(maze, { ...result, solutions: [solution] }).key);
      expect(new Set(entries).size).toBe(1);
    }
    expect(tied).toBeGreaterThan(10);
  });

  test('names the nodes that all routes share', () => {
    const nodes = 'S 0 0 / a 1 1 / b 2 3 / c 4 4 / d 2 6 / e 5 8 / F 9 9';
    const edges = 'S - a / a - b / b - c / b - d / c - e / d - e / e - F';
    const network = parse(file(`type: directional-lag / ties: allowed / nodes: / ${nodes} / edges: / ${edges}`));
    expect(entryOf(network, check(network)).key).toBe('a,b,e,F');
  });

  test('is booked, and enters a contest unless the routes share too little', () => {
    const maze = save('good.puzzle', file(ALLOWED));
    expect(mazewright(['book', maze, '-o', path('good.pdf')]).status).toBe(0);
    const open = save('open.puzzle', file('type: number-jump / ties: allowed / start: r1c1 / grid: / 111 / 111 / 11F'));
    expect(oneLine(mazewright(['contest', 'init', path('contest'), maze, open]))).toMatch(
      /^mazewright: [^:]*open.puzzle: its answer key "4" .* share more of their moves/,
    );
  });

  test('is heeded by repair and generate', () => {
    expect(repair(file(ALLOWED)).outcome).toBe('sound');
    const shortCut = file(`intended: 9 / ${ALLOWED.replace('11### / #1###', '11### / #2###')}`);
    const { changes, text } = repair(shortCut, { keep: EITHER_WAY[0] });
    expect(changes).toMatchObject([{ name: 'r2c2', to: '1' }]);
    expect(check(parse(text))).toMatchObject({ verdict: 'multiple', sound: true });
    const from = file(ALLOWED);
    expect(check(parse(format(generate('number-jump', { from, seed: 1, timeout: 10 })))).verdict).toBe('multiple');
  });
});
