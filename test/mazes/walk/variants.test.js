// `with:` and `without:` on walk mazes.
import { describe, expect, test } from 'vitest';
import {
  check,
  defineWalkMaze,
  floor,
  format,
  generate,
  grid,
  ORTHOGONAL,
  parse,
  repair,
  turn,
  upTo,
  verify,
} from '../../../src/index.ts';
import { editing } from '../../../src/mazes/walk/abilities/editing.ts';
import { playing } from '../../../src/mazes/walk/abilities/playing.ts';
import { CONDITIONS } from '../../../src/mazes/walk/variants/catalogue.ts';
import { registryOf } from '../../../src/workshop/built-in.ts';
import { ruleNamesOf } from '../../../src/workshop/catalogue.ts';
import { readDraft, revised } from '../../../src/workshop/drafts.ts';
import { goalNameOf, rulesOf, variantOf } from '../../../src/workshop/presentation.ts';
import { typeNames } from '../../support/examples.js';
import { NAIVE_CONDITIONS, naiveVariant } from '../../support/naive-conditions.js';
import { RUNS, randomFor } from '../../support/runs.js';

const ENTRIES = Object.keys(NAIVE_CONDITIONS);
const STRAIGHT = ['must-turn', 'no-straight-run 2', 'no-straight-run 3'];
const REFUSED = {
  equation: ENTRIES,
  'forty-five': ['no-reversing', ...STRAIGHT],
  tetrahedron: ['alternate-colours', ...STRAIGHT],
  octahedron: ['alternate-colours', ...STRAIGHT],
};
/** These have their own colours, and the rule with them. */
const COLOURED = ['arrow', 'one-two-three'];

const typesFor = (entries) =>
  typeNames('walk').filter((type) =>
    entries.every(
      (entry) => !REFUSED[type]?.includes(entry) && !(entry === 'alternate-colours' && COLOURED.includes(type)),
    ),
  );

const sorted = (routes) => routes.map((route) => JSON.stringify(route)).sort();
const everyCell = ({ route, via }) =>
  via?.length === route.length - 1 ? route.flatMap((point, index) => [...(via[index - 1] ?? []), point]) : route;

function chanceFor(name) {
  const random = randomFor(name);
  return { below: (count) => random.below(count), pick: (items) => items[random.below(items.length)] };
}

/** Holds a random maze against the naive search. True if it has a route, and the conditions shut another out. */
function compare(type, entries, random) {
  const { file, routes, plain } = naiveVariant(type, entries, random);
  const puzzle = parse(file);
  const {
    length = Number.POSITIVE_INFINITY,
    solutions,
    analysis,
  } = check(puzzle, { maxSolutions: 10_000, explain: true });
  const counts = [analysis.shortestRoutes, analysis.oneLonger, analysis.twoLonger];
  for (const [moves, found] of routes.entries())
    if (moves <= length + 2) expect(found.length, file).toBe(counts[moves - length] ?? 0);
  if (length >= routes.length) return false;
  expect(sorted(solutions.map(everyCell)), file).toEqual(sorted(routes[length]));
  const [wrong] = plain.slice(0, routes.length).flatMap((found, moves) => {
    const kept = new Set(sorted(routes[moves]));
    return found.filter((route) => !kept.has(JSON.stringify(route)));
  });
  if (!wrong) return false;
  const { mistakes } = verify(puzzle, { route: wrong });
  expect(rulesOf(puzzle), file).toContain(mistakes[0].rule);
  expect(format(parse(format(puzzle)))).toBe(format(puzzle));
  return true;
}

describe('against a naive search', () => {
  test('each condition is written twice', () => {
    expect([...new Set(ENTRIES.map((entry) => entry.split(' ')[0]))].sort()).toEqual([...CONDITIONS.keys()].sort());
  });

  test.each(ENTRIES)('%s on every type that takes it', (entry) => {
    const random = chanceFor(entry);
    let useful = 0;
    for (const type of typesFor([entry]))
      for (let run = 0; run < 5 * RUNS; run++) useful += Number(compare(type, [entry], random));
    expect(useful).toBeGreaterThan(3 * RUNS);
  });

  test('random pairs of conditions', () => {
    const random = chanceFor('pairs');
    let useful = 0;
    for (let run = 0; run < 250 * RUNS; run++) {
      const first = random.pick(ENTRIES);
      const entries = [first, random.pick(ENTRIES.filter((entry) => entry !== first))];
      useful += Number(compare(random.pick(typesFor(entries)), entries, random));
    }
    expect(useful).toBeGreaterThan(25 * RUNS);
  });
});

test('any other pair of a type and a condition is refused, with the reason', () => {
  for (const [type, entries] of Object.entries(REFUSED))
    for (const entry of entries) expect(() => registryOf().require(`${type} with ${entry}`)).toThrow(/, since \w/);
  expect(() => registryOf().require('alice + arrow')).toThrow('each has its own way of moving');
});

const JUMPS = 'start: r1c1\ngrid:\n2 1 1\n1 1 1\n1 F 1\n';
const jumps = (lines, options) => parse(`type: number-jump\n${lines}\n${JUMPS}`, options);

describe("a type's own conditions", () => {
  test('have the names of the catalogue, and can be taken away', () => {
    const registry = registryOf();
    expect(ruleNamesOf(registry.require('one-two-three'), registry)).toEqual(['no-reversing', 'alternate-colours']);
    const board = 'grid:\n# F #\nS . .\n';
    expect(check(parse(`type: one-way-turn\n${board}`)).verdict).toBe('none');
    const lifted = parse(`type: one-way-turn\nwithout: no-reversing\n${board}`);
    expect(check(lifted)).toMatchObject({ verdict: 'unique', length: 4 });
    expect(variantOf(lifted)).toBe('One-Way Turn (U-turns allowed, no left turns)');
    expect(check(parse('type: arrow\nwithout: alternate-colours\nstart: r1c1\ngrid:\nrE rS\n. F\n')).length).toBe(2);
  });

  test('give way to the whole rule where they are only a part of it', () => {
    const rules = rulesOf(parse('type: lar\nwith: no-reversing\ngrid:\nS F\n'));
    expect(rules.filter((rule) => rule.includes('U-turn'))).toEqual([expect.not.stringContaining('except')]);
    expect(() => jumps('with: no-reversing\nreversing: yes')).toThrow('decide the same thing');
  });
});

test('turns are exact between long leaps, and follow the edges between named nodes', () => {
  const leaps = defineWalkMaze({
    name: 'leaps',
    board: grid({ '.': floor }),
    says: 'Leap.',
    moves: ({ cell }, maze) => [{ cell: cell === 0 ? maze.offset(cell, 6, 7) : maze.offset(cell, 7, 8) }],
  });
  const rows = `${'. '.repeat(16)}\n`.repeat(14);
  const verdictWith = (entry) =>
    check(parse(`type: leaps\nwith: ${entry}\nstart: r1c1\nfinish: r14c16\ngrid:\n${rows}`, { types: [leaps] }))
      .verdict;
  expect(['no-right-turn', 'no-left-turn', 'must-turn'].map(verdictWith)).toEqual(['none', 'unique', 'unique']);
  const network = 'nodes:\nS 0 0\nA 3 1\nB 1 3\nF 4 4\nedges:\nS - A\nS - B\nA - F\nB - F\n';
  const routeWith = (lines) =>
    check(parse(`type: directional-lag\n${lines}\n${network}`)).solutions.map(({ route }) => route);
  expect(routeWith('with: no-left-turn')).toEqual([['S', 'A', 'F']]);
  expect(routeWith('with: collect-all\nitems: B')).toEqual([['S', 'B', 'F']]);
});

test.each([
  ['with: collect-all', 'collect-all needs a line such as "items: r1c2"'],
  ['with: collect-all\nitems: r9c9', 'is not on the board'],
  ['with: in-order\norder: r1c2 r1c2', 'lists r1c2 twice'],
  ['with: keys-and-doors\nkeys: r1c2\ndoors: r2c2 r2c3', '1 key for 2 doors'],
  ['with: alternate-colours', 'needs a block "colours:"'],
  ['items: r1c2', 'it belongs to the rule collect-all'],
])('%j is an error', (lines, message) => {
  expect(() => jumps(lines)).toThrow(message);
});

test('verify names the condition that a route breaks', () => {
  const mistakeWith = (lines) => verify(jumps(lines), 'r1c1 r3c1 r3c2').mistakes[0];
  expect(mistakeWith('with: no-left-turn')).toMatchObject({
    rule: expect.stringContaining('Never turn left'),
    move: 2,
    problem: 'you are heading down',
  });
  expect(mistakeWith('with: keys-and-doors\nkeys: r1c3\ndoors: r3c1').rule).toContain('enter a door only');
  const early = mistakeWith('with: collect-all\nitems: r1c3');
  expect(early.rule).toContain('once you have visited every star');
  expect(early.problem).toContain('stars to visit: r1c3');
});

describe('further goals', () => {
  const lengths = (puzzle) => check(puzzle).also.map(({ length }) => length);

  test('inherit the conditions, or set their own', () => {
    const goals = ['title=Again', 'type=number-jump', 'with=', 'with="collect-all, no-left-turn"', 'items=r3c1'];
    const puzzle = jumps(`with: collect-all\nitems: r1c3\n${goals.map((goal) => `also: ${goal}`).join('\n')}`);
    expect(lengths(puzzle)).toEqual([4, 4, 2, 4, 2]);
    expect(check(puzzle).also.map(({ verdict }) => verdict)[3]).toBe('unique');
    expect(lengths(parse(format(puzzle)))).toEqual(lengths(puzzle));
    expect(goalNameOf(puzzle.goals[3])).toBe('Collect the stars and no left turns');
  });

  test('keep the rules that their type= names', () => {
    const puzzle = jumps('also: type="number-jump with no-left-turn"');
    expect(lengths(parse(format(puzzle)))).toEqual([4]);
  });
});

describe("a setter's named condition", () => {
  const notLeft = {
    name: 'not-left',
    says: 'Not left.',
    allows: (from, to) => turn(from.heading, to.heading) !== 'left',
  };
  const stairs = defineWalkMaze({
    name: 'stairs',
    board: grid({ '.': floor }),
    state: { count: upTo(9) },
    says: 'Step.',
    moves: ({ cell, count }, maze) =>
      ORTHOGONAL.map((heading) => ({ cell: maze.step(cell, heading), count: Math.min(9, count + 1) })),
    conditions: [{ name: 'one-move', says: 'Move only once.', allows: (_from, to) => to.count < 2 }],
  });

  test('joins the catalogue, and gets a heading on any type', () => {
    expect(check(jumps('with: not-left', { types: [notLeft] })).solutions).toEqual(
      check(jumps('with: no-left-turn')).solutions,
    );
  });

  test('can be taken from its type, and is an error where the state lacks what it reads', () => {
    const types = [stairs];
    expect(check(parse('type: stairs\nwithout: one-move\nwith: must-turn\ngrid:\nS .\n. F\n', { types })).length).toBe(
      2,
    );
    expect(() => check(jumps('with: one-move', { types }))).toThrow('one-move reads "count"');
  });
});

test.each(['no-reversing', 'alternate-colours', 'keys-and-doors'])('a maze that is made with %s needs it', (entry) => {
  const puzzle = generate('number-jump', { with: entry, size: '4x4', length: 5, seed: 1 });
  const plain = parse(
    `type: number-jump\nstart: ${puzzle.keys.start}\ngrid:\n${puzzle.blocks.grid.map((row) => row.join(' ')).join('\n')}\n`,
  );
  expect(check(puzzle).sound).toBe(true);
  expect(check(plain).length).toBeLessThan(check(puzzle).length);
});

test('generate says so if a condition can make no difference', () => {
  expect(() => generate('rolling-cube', { with: 'no-reversing', size: '3x3', seed: 1 })).toThrow('made no difference');
});

test('repair may move a star', () => {
  const puzzle = parse('type: one-way-turn\nwith: collect-all\nitems: r1c3\ngrid:\nS . #\n# F #\n');
  const { singles } = repair(puzzle, { all: true });
  expect(singles).toContainEqual(expect.objectContaining({ block: 'items', to: 'r1c2' }));
  expect(singles.map(({ to }) => to)).not.toContain('r1c1');
});

test('the player shows what the conditions remember', () => {
  const game = playing.play(jumps('with: keys-and-doors, must-turn\nkeys: r1c3\ndoors: r3c1'));
  const { facts, picture } = game.view([{ cell: 0 }, { cell: 2 }]);
  expect(facts.slice(1)).toEqual(['You have the key a', 'You are heading to the right']);
  expect(picture.marks.filter(({ shape }) => shape === 'tag')).toHaveLength(2);
});

test('the editor places stars and colours, and cuts them with the board', () => {
  const registry = registryOf();
  let text = `type: number-jump\nwith: collect-all, alternate-colours\n${JUMPS}`;
  const edit = (change) => {
    const draft = readDraft(text, registry);
    text = revised(text, draft, change(editing.editor(draft.puzzle)), registry);
  };
  for (const [tool, place] of [
    ['Star', [1, 3]],
    ['Star', [1, 5]],
    ['Colour r', [3, 1]],
  ])
    edit((editor) => editor.apply({ kind: 'stroke', tool, places: [place], isEnded: true }));
  expect(parse(text).keys.items).toBe('r1c2 r1c3');
  edit((editor) => editor.resized('3x2'));
  expect(parse(text)).toMatchObject({
    keys: { items: 'r1c2' },
    blocks: {
      colours: [
        ['.', '.'],
        ['r', '.'],
        ['.', '.'],
      ],
    },
  });
});
