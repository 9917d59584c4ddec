import { describe, expect, test } from 'vitest';
import cratesRules from '../../../examples/rules/crates.mjs';
import * as vocabulary from '../../../src/index.ts';
import { check, format, generate, parse, render, repair, verify } from '../../../src/index.ts';
import { rulesOf } from '../../../src/workshop/presentation.ts';
import { exampleText, file } from '../../support/examples.js';
import { chance, listNaively, NAIVE_MAZES, withThinWalls } from '../../support/naive-mazes.js';

const { defineWalkMaze, grid, floor, wall, avoidWalls, numberToken, piece, ORTHOGONAL } = vocabulary;
const sorted = (routes) => routes.map((route) => JSON.stringify(route)).sort();
const everyCell = ({ route, via }) =>
  via ? route.flatMap((point, index) => [...(via[index - 1] ?? []), point]) : route;
const count = (puzzle, token) => puzzle.blocks.grid.flat().filter((text) => text === token).length;
const innerWalls = ({ blocks }) =>
  blocks.walls
    .slice(1, -1)
    .flatMap((row) => row.slice(1, -1))
    .filter((text) => /[-|]/.test(text));
const steps = (cell, maze) => ORTHOGONAL.map((heading) => maze.step(cell, heading));

describe.each(['theseus', 'ice', 'one-way-turn', 'lar', 'forty-five', 'number-jump', 'alice', 'arrow'])(
  '%s',
  (name) => {
    test('with thin walls and a second finish, has the routes that a naive search finds', () => {
      const endings = new Set();
      let solvable = 0;
      for (let seed = 0; seed < 30; seed++) {
        const random = chance(seed);
        const plain = NAIVE_MAZES[name](random, [4, 4]);
        if (plain.text().includes('reverse: yes')) continue;
        const maze = plain.crossesWall ? plain : withThinWalls(plain, random, 7);
        const second = [random.below(3), 2 + random.below(2)];
        maze.cells[second[0]][second[1]] = 'F';
        const moves = (points, number) =>
          maze.moves(points, number).filter((move) => !maze.crossesWall(points.at(-1), move.at(-1)));
        const byLength = listNaively({ ...maze, moves, finishes: [maze.finish, second] });
        const puzzle = parse(`type: ${name}\n${maze.text()}`);
        expect(parse(format(puzzle))).toEqual(puzzle);
        const { length = Number.POSITIVE_INFINITY, solutions } = check(puzzle, { maxSolutions: 1000 });
        const least = byLength.findIndex((routes) => routes.length > 0);
        if (least < 0) expect(length).toBeGreaterThanOrEqual(byLength.length);
        if (least < 0) continue;
        expect([length, sorted(solutions.map(everyCell))], maze.text()).toEqual([least, sorted(byLength[least])]);
        expect(verify(puzzle, solutions[0]).correct).toBe(true);
        for (const { route } of solutions) endings.add(String(route.at(-1)) === String(second));
        solvable++;
      }
      expect([solvable > 4, endings.size]).toEqual([true, 2]);
    });
  },
);

describe('thin walls', () => {
  const text = 'type: one-way-turn\ngrid:\nS F\n. .\nwalls:\n+-+-+\n| | |\n+ + +\n|   |\n+-+-+\n';

  test('may be drawn, and are quoted at a move through one', () => {
    const puzzle = parse(text);
    const [{ rule }] = verify(puzzle, 'r1c1 r1c2').mistakes;
    expect(rule).toContain('thick line');
    expect(rulesOf(puzzle)).toContain(rule);
    expect(render(puzzle, { format: 'text' })).toContain('│ S │ F │');
  });

  test('are no key among notes that only speak of them', () => {
    expect(parse('type: lar\nnotes:\nWalls: there are none\ngrid:\nS F\n').keys.notes).toBe('Walls: there are none');
  });

  test('are refused where they would mean nothing', () => {
    expect(() => parse(text.replace('one-way-turn', 'inconstant-knight'))).toThrow('walls');
    expect(() => parse(text.replace('one-way-turn', 'cumulative\ntiling: hex'))).toThrow('a grid of squares');
  });

  test('give way to a key of that name in a type of your own', () => {
    const own = defineWalkMaze({
      name: 'own',
      board: grid({ '.': floor }),
      keys: { walls: vocabulary.wholeNumber('how many') },
      says: 'Step.',
      moves: ({ cell }, maze) => steps(cell, maze).map((next) => ({ cell: next })),
    });
    expect(check(parse('type: own\nwalls: 3\ngrid:\nS F\n', { types: [own] })).length).toBe(1);
  });

  test('are made for any grid on request, up to a number and with a symmetry', () => {
    const puzzle = generate('one-way-turn', { size: '5x5', seed: 1, set: { 'most-walls': 6 }, symmetry: 'rotational' });
    const { length } = innerWalls(puzzle);
    expect(length > 0 && length <= 6).toBe(true);
    expect(puzzle.blocks.walls.flat()).toEqual(puzzle.blocks.walls.flat().reverse());
  });

  test('are added by repair, except beside a locked cell', () => {
    const open = 'type: theseus\nlocked: r1c1\ngrid:\nS . # #\n. F # M\n';
    const { singles } = repair(open, { all: true });
    expect(
      singles
        .filter(({ block }) => block === 'walls')
        .map(({ name }) => name)
        .sort(),
    ).toEqual(['r1c2-r2c2', 'r2c1-r2c2']);
    expect(singles.some(({ from, to }) => from === 'M' || to === 'M')).toBe(false);
  });

  test('are mended in the text that has them', () => {
    const broken = exampleText('theseus').replace('| . . . | . | . . . |', '| . . . | . . . . . |');
    expect(check(parse(broken)).sound).toBe(false);
    const { text: mended, changes } = repair(broken);
    expect([changes.length, check(parse(mended)).sound]).toEqual([1, true]);
  });
});

test('repair moves the Minotaur where no single change will do, but not from or to a locked cell', () => {
  const repaired = (locked) => repair(`type: theseus\nlocked: ${locked}\ngrid:\n. . . . . . . . S M F\n`);
  const { changes, text } = repaired('r1c1');
  expect(changes.map(({ name, to }) => `${name} ${to}`)).toEqual(['r1c10 .', 'r1c2 M']);
  expect(check(parse(text))).toMatchObject({ sound: true, length: 2 });
  expect(repaired('r1c3 r1c4 r1c5 r1c6 r1c7 r1c8 r1c10').outcome).toBe('failed');
});

describe('several finishes', () => {
  test('may be listed by the key, and are told in the rules', () => {
    const puzzle = parse(file('type: number-jump / start: r1c1 / finish: r2c2 r1c3 / grid: / 2 1 1 / 1 1 1'));
    expect(check(puzzle)).toMatchObject({ verdict: 'unique', length: 1 });
    expect(rulesOf(puzzle)[0]).toContain('Any F will do.');
  });

  test.each([
    ['type: lar / reverse: yes / grid: / S F F', 'needs one finish'],
    ['type: lar / finish: r1c2 / grid: / S L F', 'list them all there'],
  ])('%s is refused', (text, message) => expect(() => parse(file(text))).toThrow(message));

  test('stop a rule that knows of only one, which would miss a route', () => {
    const old = defineWalkMaze({
      name: 'old',
      board: grid({ '.': floor }),
      says: 'Step.',
      moves: ({ cell }, maze) => steps(cell, maze).map((next) => ({ cell: next })),
      finish: { says: 'End on F.', reached: ({ cell }, maze) => cell === maze.finish },
    });
    const checked = (row) => check(parse(`type: old\ngrid:\n${row}\n`, { types: [old] }));
    expect(checked('S . F').length).toBe(2);
    expect(() => checked('F S F')).toThrow('maze.isFinish(cell)');
  });

  test('stay in a template', () => {
    const puzzle = generate('lar', {
      seed: 1,
      from: file('type: lar / grid: / S _ _ F / _ _ _ _ / _ _ _ _ / _ _ _ F'),
    });
    expect([count(puzzle, 'F'), check(puzzle).sound]).toEqual([2, true]);
  });
});

const [crates] = cratesRules(vocabulary);

describe('pieces', () => {
  test('that are alike are pushed about, and shown where they end up', () => {
    const walls =
      'walls: / +-+-+-+-+ / |       | / +-+-+ +-+ / |   | | | / + + + + + / |   | | | / + + + + + / |   | | | / +-+-+-+-+';
    const puzzle = parse(file(`type: crates / grid: / S C . . / . . C . / . . F . / . . . . / ${walls}`), {
      types: [crates],
    });
    const { verdict, length, solutions } = check(puzzle);
    expect([verdict, length]).toEqual(['unique', 4]);
    expect(render(puzzle, { format: 'text', solution: solutions[0] }).match(/\(C\)/g)).toHaveLength(2);
  });

  test('need a token, and one piece needs a count of one', () => {
    const define = (meanings) =>
      defineWalkMaze({ name: 'own', board: grid(meanings), state: { dog: piece('D') }, says: 'Sit.', moves: () => [] });
    expect(() => define({ '.': floor })).toThrow('should list');
    expect(() => define({ D: 'a dog' })).toThrow('count: 1');
  });

  test('the Minotaur goes sideways first, and does not follow Theseus to the finish', () => {
    const lengthOf = (rows) => check(parse(file(`type: theseus / grid: / ${rows}`))).length;
    expect(lengthOf('S F M')).toBe(1);
    expect(lengthOf('S . F . M')).toBeUndefined();
    // Going up first, he would be at Theseus's heels after one move.
    expect(lengthOf('. S . . . F / . # # # # # / M . . . . .')).toBe(4);
  });

  test('a wait is a move, and is drawn', () => {
    const puzzle = parse(exampleText('theseus'));
    const [solution] = check(puzzle).solutions;
    const number = solution.route.findIndex((point, index) => String(point) === String(solution.route[index - 1]));
    const picture = render(puzzle, { format: 'svg', solution });
    expect(picture).toContain(`wait ${number}`);
    expect(picture).not.toContain('NaN');
  });
});

describe('a token with a count', () => {
  test.each([
    ['S M M F', 'exactly one M (the Minotaur), and has 2', { line: 3, column: 5 }],
    ['S . . F', 'and has none', { line: 2 }],
  ])('refuses %s', (row, message, position) => {
    const error = expect.objectContaining({ message: expect.stringContaining(message), ...position });
    expect(() => parse(`type: theseus\ngrid:\n${row}\n`)).toThrow(error);
  });

  test('is made so many times, counting those of a template', () => {
    const posts = defineWalkMaze({
      name: 'posts',
      board: grid({ '#': wall, P: { means: 'a post', solid: true, count: 2 } }, { tokens: [numberToken('a jump')] }),
      palette: ['1', '2', '3', 'P'],
      says: 'Jump.',
      moves: ({ cell }, maze) =>
        ORTHOGONAL.map((heading) => ({ cell: maze.step(cell, heading, maze.clue(cell)?.count ?? 1) })),
      conditions: [avoidWalls],
    });
    expect(count(generate('posts', { types: [posts], size: '4x4', seed: 1 }), 'P')).toBe(2);
    const from = file('type: posts / grid: / S _ _ _ / _ P _ _ / _ _ _ _ / _ _ _ F');
    const filled = generate('posts', { types: [posts], from, seed: 1 });
    expect([count(filled, 'P'), filled.blocks.grid[1][1]]).toEqual([2, 'P']);
  });
});

test('a start that a key names keeps its number in a new maze', () => {
  const hops = defineWalkMaze({
    name: 'hops',
    board: grid({}, { tokens: [numberToken('a jump', 1, 3)] }),
    palette: ['1', '2', '3'],
    says: 'Jump.',
    moves: ({ cell }, maze) =>
      ORTHOGONAL.map((heading) => ({ cell: maze.step(cell, heading, maze.clue(cell)?.count ?? 9) })),
  });
  const puzzle = generate('hops', { types: [hops], size: '4x4', seed: 1, set: { start: 'r2c2' } });
  expect([count(puzzle, 'S'), puzzle.keys.start, check(puzzle).sound]).toEqual([0, 'r2c2', true]);
});

test.each(['two-turn', 'one-two-three'])('%s is made from a template with named nodes', (name) => {
  const names = [...'ABCDEFGHIJKL'].map((letter) => `n${letter}`);
  const nodes = names.map((node, index) => `${node} ${index % 4} ${index >> 2}`);
  const edges = names.flatMap((node, index) =>
    [index % 4 < 3 && names[index + 1], names[index + 4], index % 4 < 3 && names[index + 5]]
      .filter(Boolean)
      .map((other) => `${node} _ ${other}`),
  );
  const from = [`type: ${name}`, 'nodes:', ...nodes, 'edges:', 'nA - nB r', ...edges.slice(1), ''].join('\n');
  const puzzle = generate(name, { from, seed: 1, length: 4 });
  expect(check(puzzle)).toMatchObject({ sound: true });
  expect(puzzle.keys).toMatchObject({ start: 'nA', finish: 'nL' });
  expect(puzzle.blocks.edges[0]).toEqual(['nA', '-', 'nB', 'r']);
  expect(format(puzzle)).not.toContain('_');
});
