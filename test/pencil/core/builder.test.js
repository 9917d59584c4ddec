// Each way to constrain literals, against all assignments to a few of them.
import { describe, expect, test } from 'vitest';
import { DIRECTIONS } from '../../../src/base/grid.ts';
import { parse } from '../../../src/index.ts';
import { BORDERS } from '../../../src/pencil/layers/borders.ts';
import { SolverBuilder } from '../../../src/pencil/solve/solver-builder.ts';
import { FALSE, not, TRUE } from '../../../src/sat/literal.ts';
import { Solver } from '../../../src/sat/solver.ts';
import { block } from '../../support/examples.js';
import { allModels } from '../../support/models.js';
import { boardOf } from '../../support/pencil/boards.js';
import { RUNS, randomFor, range } from '../../support/runs.js';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const countOf = (literals, holds) => literals.filter(holds).length;

/** `#` is a solid cell. */
const boardWith = (rows) => boardOf(parse(`type: akari\n${block('grid', rows)}`));
const openBoard = (rows, columns) => boardWith(times(rows, () => times(columns, () => '.')));
const builderOn = (board = openBoard(1, 1)) => new SolverBuilder(board, new Solver(), undefined, []);

/** The assignments to some variables, as bits, for which `obeys` is true. It is told whether each literal holds. */
function assignmentsWhere(variables, obeys) {
  const bitOf = new Map(variables.map((literal, index) => [literal >> 1, 2 ** index]));
  return range(0, 2 ** variables.length - 1).filter((bits) =>
    obeys((literal) => (literal >> 1 === 0 || (bits & bitOf.get(literal >> 1)) !== 0) !== (literal % 2 === 1)),
  );
}

/** After any one literal is supposed, the solver sets without a guess each variable that all the models left agree on. */
function expectFullPropagation({ solver }, variables, models) {
  const agreedBy = (left) =>
    variables.map((_, index) => {
      const values = new Set(left.map((bits) => (bits >> index) & 1));
      return values.size === 2 ? 0 : 2 * [...values][0] - 1;
    });
  const values = () => variables.map((literal) => solver.trail.value[literal]);
  expect(solver.deduce()).toBe(models.length > 0);
  if (models.length === 0) return;
  expect(values()).toEqual(agreedBy(models));
  variables.forEach((variable, index) => {
    for (const bit of solver.trail.value[variable] === 0 ? [0, 1] : []) {
      expect(solver.suppose(bit ? variable : not(variable))).toBe(true);
      expect(values()).toEqual(agreedBy(models.filter((bits) => ((bits >> index) & 1) === bit)));
      solver.retract();
    }
  });
}

/** `make` sets up one random instance. At least a third must allow some of the assignments that are `possible`, and not all. */
function compare(name, count, make) {
  test(name, () => {
    const random = randomFor(name);
    let useful = 0;
    for (let run = 0; run < count * RUNS; run++) {
      const { builder, variables, obeys, possible = 2 ** variables.length, isFull } = make(random);
      const models = assignmentsWhere(variables, obeys);
      if (isFull) expectFullPropagation(builder, variables, models);
      expect(allModels(builder.solver, variables), `instance ${run}`).toEqual(models);
      if (models.length > 0 && models.length < possible) useful++;
    }
    expect(useful).toBeGreaterThan((count * RUNS) / 3);
  });
}

/** A rule may well pass a constant, a negation, or one literal twice. */
const anyLiteral = (variables, random) =>
  random.chance(12) ? random.pick([TRUE, FALSE]) : random.pick(variables) ^ random.below(2);

/** A few unknowns of up to four values, of which some are ruled out from the start. */
function someChoices(random) {
  const builder = builderOn();
  const choices = times(random.below(8) === 0 ? 1 : 3, () =>
    times(2 + random.below(3), (value) => (value > 0 && random.chance(15) ? FALSE : builder.fresh())),
  );
  for (const choice of choices) builder.exactly(1, choice);
  const open = choices.map((choice) => choice.filter((literal) => literal !== FALSE));
  const where = (obeys) => (holds) =>
    choices.every((choice) => countOf(choice, holds) === 1) && obeys(choices.map((choice) => choice.findIndex(holds)));
  const possible = open.reduce((product, { length }) => product * length, 1);
  return { builder, choices, variables: open.flat(), where, possible };
}

describe('over literals', () => {
  for (const [way, fits] of [
    ['exactly', (count, wanted) => count === wanted],
    ['atLeast', (count, wanted) => count >= wanted],
    ['atMost', (count, wanted) => count <= wanted],
  ]) {
    compare(way, 60, (random) => {
      const builder = builderOn();
      const variables = times(7, () => builder.fresh());
      const literals = times(random.below(10), () => anyLiteral(variables, random));
      const wanted = random.below(literals.length + 3) - 1;
      const when = random.chance(50) ? TRUE : anyLiteral(variables, random);
      builder[way](wanted, literals, when);
      return { builder, variables, obeys: (holds) => !holds(when) || fits(countOf(literals, holds), wanted) };
    });
  }

  compare('any and all', 60, (random) => {
    const builder = builderOn();
    const variables = times(5, () => builder.fresh());
    const [some, every] = times(2, () => times(random.below(4), () => anyLiteral(variables, random)));
    builder.exactly(1, [builder.any(some), builder.all(every)]);
    return { builder, variables, obeys: (holds) => some.some(holds) !== every.every(holds) };
  });

  compare('sum', 150, (random) => {
    const builder = builderOn();
    const variables = times(7, () => builder.fresh());
    const least = random.pick([0, -3]);
    const isPlain = random.chance(50);
    const literals = isPlain ? variables : times(random.below(8), () => anyLiteral(variables, random));
    const terms = literals.map((literal) => [least + random.below(7), literal]);
    const total = least + random.below(10);
    const when = isPlain ? TRUE : anyLiteral(variables, random);
    builder.sum(total, terms, when);
    const sumOf = (holds) => terms.reduce((sum, [weight, literal]) => sum + (holds(literal) ? weight : 0), 0);
    return { builder, variables, obeys: (holds) => !holds(when) || sumOf(holds) === total, isFull: isPlain };
  });

  compare('noCycle', 100, (random) => {
    const builder = builderOn();
    const variables = times(8, () => builder.fresh());
    const nodes = 2 + random.below(7);
    const edges = times(nodes + random.below(5), () => {
      const [from, to] = random.shuffled(range(0, nodes - 1));
      return { from, to, literal: anyLiteral(variables, random) };
    });
    builder.noCycle(nodes, edges);
    const obeys = (holds) => {
      let trees = range(0, nodes - 1);
      return edges.every(({ from, to, literal }) => {
        const [one, other] = [trees[from], trees[to]];
        if (holds(literal)) trees = trees.map((tree) => (tree === one ? other : tree));
        return !holds(literal) || one !== other;
      });
    };
    return { builder, variables, obeys };
  });
});

describe('over choices', () => {
  compare('distinct', 60, (random) => {
    const { choices, where, ...instance } = someChoices(random);
    instance.builder.distinct(choices);
    return { ...instance, obeys: where((values) => new Set(values).size === values.length) };
  });

  compare('table', 60, (random) => {
    const { choices, where, ...instance } = someChoices(random);
    const rows = times(random.below(12), () => choices.map(() => random.below(4)));
    instance.builder.table(choices, rows);
    const obeys = where((values) => rows.some((row) => String(row) === String(values)));
    return { ...instance, obeys, isFull: true };
  });

  compare('sequence', 60, (random) => {
    const { choices, where, ...instance } = someChoices(random);
    const states = random.pick([
      [0, 1, 2],
      ['', 'a', 'b'],
    ]);
    const moves = choices.map(() => states.map(() => times(4, () => states[random.below(4)])));
    const accepted = states.filter(() => random.chance(70));
    const next = (state, value, position) => moves[position][states.indexOf(state)]?.[value];
    instance.builder.sequence(choices, { start: states[0], next, accepts: (state) => accepted.includes(state) });
    return { ...instance, obeys: where((values) => accepted.includes(values.reduce(next, states[0]))), isFull: true };
  });

  test('a solid cell among distinct choices uses up no value', () => {
    const builder = builderOn();
    const choice = [builder.fresh(), builder.fresh()];
    builder.exactly(1, choice);
    builder.distinct([choice, [FALSE, FALSE]]);
    expect(allModels(builder.solver, choice)).toEqual([1, 2]);
  });

  test('a sequence of nothing is accepted if its start is', () => {
    const modelsWith = (isAccepted) => {
      const builder = builderOn();
      builder.sequence([], { start: 0, next: () => 0, accepts: () => isAccepted });
      return allModels(builder.solver, []).length;
    };
    expect([modelsWith(true), modelsWith(false)]).toEqual([1, 0]);
  });
});

describe('over pieces', () => {
  /** Connected pieces. The first few cover the open cells, so that there is a way. */
  function somePieces(board, random) {
    const grown = (isFree) => {
      const cells = [random.pick(board.cells(isFree))];
      for (let more = random.below(4); more > 0; more--) {
        const next = cells
          .flatMap((cell) => board.around(cell))
          .filter((cell) => isFree(cell) && !cells.includes(cell));
        if (next.length > 0) cells.push(random.pick(next));
      }
      return cells;
    };
    const pieces = [];
    const isLeft = (cell) => !board.isSolid(cell) && !pieces.flat().includes(cell);
    while (board.cells(isLeft).length > 0) pieces.push(grown(isLeft));
    while (pieces.length < 9) pieces.push(grown(() => true));
    return pieces.map((cells) => ({ cells }));
  }
  const layersOver = (cell, placements, laid, holds) =>
    placements.filter(({ cells }, piece) => holds(laid[piece]) && cells.includes(cell)).length;

  compare('pieces', 40, (random) => {
    const board = openBoard(2, 3);
    const builder = builderOn(board);
    const placements = somePieces(board, random);
    const variables = times(2, () => builder.fresh());
    const covered = random.chance(70) ? board.map(() => anyLiteral([...variables, TRUE], random)) : undefined;
    const laid = builder.pieces(placements, covered);
    const obeys = (holds) =>
      board
        .cells()
        .every((cell) => layersOver(cell, placements, laid, holds) === Number(holds(covered?.[cell] ?? TRUE)));
    return { builder, variables: [...variables, ...laid], obeys };
  });

  test('tile draws the borders between the pieces that it lays', () => {
    const random = randomFor('tile');
    for (let run = 0; run < 40 * RUNS; run++) {
      const columns = 1 + random.below(3);
      const board = boardWith(times(3, () => times(columns, () => (random.chance(12) ? '#' : '.'))));
      const builder = builderOn(board);
      const borders = BORDERS.encode(builder, board).forRules;
      const placements = somePieces(board, random);
      const laid = borders.tile(placements);
      const sides = board.cells().flatMap((cell) => DIRECTIONS.map((direction) => [cell, direction]));
      const covers = (holds) =>
        board.cells().every((cell) => layersOver(cell, placements, laid, holds) === Number(!board.isSolid(cell)));
      const expected = assignmentsWhere(laid, covers).map((bits) => {
        const pieceAt = (cell) => placements.find(({ cells }, piece) => (bits >> piece) & 1 && cells.includes(cell));
        const isBorder = ([cell, way]) => !pieceAt(cell) || pieceAt(cell) !== pieceAt(board.step(cell, way));
        return sides.reduce((sum, side, index) => sum + (isBorder(side) ? 2 ** (laid.length + index) : 0), bits);
      });
      const found = allModels(builder.solver, [...laid, ...sides.map((side) => borders.at(...side))]);
      expect(found.length).toBeGreaterThan(0);
      expect(found).toEqual(expected.sort((one, other) => one - other));
    }
  });
});

describe('over lines', () => {
  const SIZES = ['1x1', '1x5', '4x1', '2x2', '2x3', '2x4', '4x2', '3x3', '3x3', '3x3'];

  /** Most steps have a literal of their own. */
  function someLines(random) {
    const board = openBoard(...random.pick(SIZES).split('x').map(Number));
    const builder = builderOn(board);
    const variables = [];
    const between = new Map();
    board.eachPair((first, second) => {
      const isShared = variables.length > 0 && random.chance(12);
      if (!isShared) variables.push(builder.fresh());
      const literal = isShared ? anyLiteral(variables, random) : variables.at(-1);
      between.set(`${first} ${second}`, literal).set(`${second} ${first}`, literal);
    });
    const steps = board.map((cell) =>
      DIRECTIONS.map((way) => between.get(`${cell} ${board.step(cell, way)}`) ?? FALSE),
    );
    const step = (cell, direction) => steps[cell][direction];
    const groupsOf = (holds, required) =>
      board.areas(
        (cell) => required.includes(cell) || steps[cell].some(holds),
        (from, _to, direction) => holds(step(from, direction)),
      );
    return { board, builder, variables, steps, step, groupsOf };
  }

  compare('connectedLines', 25, (random) => {
    const { board, builder, variables, step, groupsOf } = someLines(random);
    const required = board.cells(() => random.chance(25));
    builder.connectedLines(step, required);
    return { builder, variables, obeys: (holds) => groupsOf(holds, required).length <= 1 };
  });

  compare('paths', 40, (random) => {
    const { board, builder, variables, steps, step, groupsOf } = someLines(random);
    const cells = random.shuffled(board.cells());
    const count = Math.min(board.size >> 1, random.pick([0, 1, 1, 1, 2, 2]));
    const pairs = times(count, (pair) => cells.slice(2 * pair, 2 * pair + 2));
    builder.paths(step, pairs);
    const ends = pairs.flat();
    const hasRightDegree = (cell, holds) => (ends.includes(cell) ? [1] : [0, 2]).includes(countOf(steps[cell], holds));
    const joinsPair = (group) => pairs.some((pair) => pair.every((cell) => group.includes(cell)));
    const obeys = (holds) =>
      cells.every((cell) => hasRightDegree(cell, holds)) && groupsOf(holds, ends).every(joinsPair);
    return { builder, variables, obeys };
  });
});

// A literal of a cell off the board is undefined, and its negation would read as "never".
describe('what is no literal, or no cell, is refused', () => {
  const board = openBoard(2, 2);
  const anything = { start: 0, next: () => 0, accepts: () => true };
  const noLine = () => FALSE;

  test.each([
    ['in a sum that has no use for it', (builder) => builder.sum(1, [[5, undefined]])],
    ['as the condition of a sum', (builder) => builder.sum(1, [], null)],
    ['among distinct choices', (builder) => builder.distinct([[builder.fresh(), undefined]])],
    ['in a table', (builder) => builder.table([[builder.fresh(), undefined]], [[1]])],
    ['as a row of a table that is too short', (builder) => builder.table([[TRUE], [TRUE]], [[0]])],
    ['as a row of a table that is too long', (builder) => builder.table([[TRUE]], [[0, 0]])],
    ['in a sequence', (builder) => builder.sequence([[TRUE, undefined]], { ...anything, next: () => undefined })],
    ['among the covered cells', (builder) => builder.pieces([], [TRUE, TRUE])],
    ['in a piece', (builder) => builder.pieces([{ cells: [0, undefined] }])],
    ['among the cells that lines must join', (builder) => builder.connectedLines(noLine, [7])],
    ['as the end of a path', (builder) => builder.paths(noLine, [[0, 7]])],
    [
      'as the end of two paths',
      (builder) =>
        builder.paths(noLine, [
          [0, 1],
          [1, 3],
        ]),
    ],
    ['as both ends of a path', (builder) => builder.paths(noLine, [[2, 2]])],
    ['as an edge', (builder) => builder.noCycle(2, [{ from: 0, to: 1 }])],
    ['as a node', (builder) => builder.noCycle(2, [{ from: 0, to: 2, literal: TRUE }])],
  ])('%s', (_where, constrain) => {
    expect(() => constrain(builderOn(board))).toThrow(/is not a literal|is not on the board|takes/);
  });
});
