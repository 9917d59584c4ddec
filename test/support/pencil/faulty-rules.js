// Types whose checks are right, and whose constraints have a fault if it is named.

const touching = (board, cell) =>
  board.rectangle(board.row(cell) - 1, board.column(cell) - 1, 3, 3).filter((other) => other !== cell);
const isOnRim = (board, cell) => board.around(cell).length < 4;

/** How a check treats an unfinished answer: as it should, not at all, or as if the open cells were unshaded. */
const COUNTERS = {
  certain: (checkCount) => checkCount,
  late: (checkCount, shaded) => (shaded.includes(undefined) ? () => {} : checkCount),
  hasty: (checkCount) => (cell, count, facts, report) => checkCount(cell, count, facts.map(Boolean), report),
};

export function mines({ definePencilPuzzle, numberToken, checkCount }, fault, manner = 'certain') {
  const number = numberToken('the mines that touch it', 0, 8);
  const rule = {
    says: 'A number counts the mines that touch it, and is no mine.',
    uses: ['shaded'],
    tokens: [number],
    constrain(model, board) {
      const { shaded } = model;
      const [first] = board.cells();
      const notBoth = (one, other) => model.clause([model.not(one), model.not(other)]);
      model.eachClue(number, ({ cell, clue: { count } }) => {
        let cells = touching(board, cell);
        if (fault === 'misses the last column')
          cells = cells.filter((other) => board.column(other) < board.columns - 1);
        if (fault === 'misses the first cell') cells = cells.filter((other) => other);
        const literals = cells.map((other) => shaded[other]);
        model.clause([model.not(shaded[cell])]);
        model.exactly(count, literals);
        if (fault === 'wants a mine at ?' && count === undefined) model.atLeast(1, literals);
        if (fault === 'takes ? for 0' && count === undefined) model.atMost(0, literals);
        if (fault === 'is strict from 5' && count >= 5) model.clause([literals[0]]);
        if (fault === 'is strict at the rim' && isOnRim(board, cell) && count > 0)
          model.clause([model.not(literals.at(-1))]);
        if (fault === 'is strict from row 8' && board.row(cell) >= 7) notBoth(literals[0], literals[1]);
      });
      if (fault === 'keeps a corner free') model.clause([model.not(shaded[first])]);
      if (fault === 'forbids three in a row') for (const row of board.toRows(shaded)) model.atMost(2, row.slice(0, 3));
      if (fault === 'limits large boards' && board.size > 64) model.atMost(Math.floor(board.size / 3), shaded);
    },
    check({ shaded }, board, report) {
      const count = COUNTERS[manner](checkCount, shaded);
      for (const { cell, clue } of board.clues(number)) {
        if (shaded[cell]) report([cell]);
        count(
          cell,
          clue.count,
          touching(board, cell).map((other) => shaded[other]),
          report,
        );
      }
    },
  };
  return definePencilPuzzle({ name: 'mines', rules: [rule] });
}

export function cages({ definePencilPuzzle, defineToken, numberToken, latinSquare }, fault) {
  const cage = defineToken({ ...numberToken('a sum', 1), site: 'cells', blocks: ['cages'] });
  const rule = {
    says: 'The numbers in a cage add up to its clue.',
    uses: ['numbers'],
    tokens: [cage],
    constrain(model) {
      const { numbers } = model;
      model.eachClue(cage, ({ cells, clue }) => {
        const values = fault === 'stops at 5' ? numbers.values.slice(0, 5) : numbers.values;
        model.sum(
          clue.count,
          cells.flatMap((cell) => values.map((value) => [value, numbers.is(cell, value)])),
        );
        if (fault === 'forbids repeats') numbers.different(cells);
        if (fault === 'orders large sums' && clue.count > 9)
          numbers.forbid(cells[0], cells[1], (one, other) => one > other);
      });
    },
    check({ numbers }, board, report) {
      for (const { cells, clue } of board.clues(cage)) {
        const sum = cells.reduce((total, cell) => total + numbers[cell], 0);
        if (clue.count !== undefined && !Number.isNaN(sum) && sum !== clue.count) report(cells);
      }
    },
  };
  return definePencilPuzzle({ name: 'cages', rules: [latinSquare(), rule] });
}

/** Its check follows the loop, and so relies on there being just one. */
export function turns({ definePencilPuzzle, symbolToken, singleLoop, UP, RIGHT, DOWN, LEFT }, fault) {
  const mark = symbolToken('t', 'a turn');
  const rule = {
    says: 'The loop turns at each t.',
    uses: ['loop'],
    tokens: [mark],
    constrain(model, board) {
      const { loop } = model;
      model.eachClue(mark, ({ cell }) => {
        // With two steps at a point, one upright step makes a turn.
        model.exactly(1, [loop.step(cell, UP), loop.step(cell, DOWN)]);
        if (fault === 'forgets a turn')
          model.clause([model.not(loop.step(cell, UP)), model.not(loop.step(cell, LEFT))]);
      });
      if (fault === 'shuns the last corner') model.clause([model.not(loop.visits(board.size - 1))]);
    },
    check({ loop }, board, report) {
      if (board.cells().some((cell) => [RIGHT, DOWN].some((way) => loop.step(cell, way) === undefined))) return;
      for (const { cell } of board.clues(mark)) if (loop.step(cell, LEFT) === loop.step(cell, RIGHT)) report([cell]);
    },
  };
  return definePencilPuzzle({ name: 'turns', rules: [singleLoop(), rule] });
}
