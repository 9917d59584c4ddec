// A Latin square with two kinds of clue that stand in no cell: sums on cages, and dots on sides.
export default ({ definePencilPuzzle, defineRule, defineToken, numberToken, symbolToken, latinSquare }) => {
  const cage = defineToken({ ...numberToken('the sum of a cage', 1), site: 'cells', blocks: ['cages'] });
  const dot = defineToken({
    ...symbolToken('o', 'a dot between consecutive numbers', { shape: 'pearl', tone: 'white' }),
    site: 'side',
  });

  const sums = defineRule({
    says: 'The numbers in a dashed cage add up to its clue.',
    uses: ['numbers'],
    tokens: [cage],
    constrain(model) {
      const { numbers } = model;
      model.eachClue(cage, ({ cells, clue }) => {
        const terms = cells.flatMap((cell) => numbers.values.map((value) => [value, numbers.is(cell, value)]));
        model.sum(clue.count, terms);
      });
    },
    check({ numbers }, board, report) {
      for (const { cells, clue } of board.clues(cage)) {
        if (clue.count === undefined || cells.some((cell) => numbers[cell] === undefined)) continue;
        const sum = cells.reduce((total, cell) => total + numbers[cell], 0);
        if (sum !== clue.count) report(cells, `the clue is ${clue.count}, but the sum is ${sum}`);
      }
    },
  });

  const dots = defineRule({
    says: 'The two numbers beside a dot differ by one.',
    uses: ['numbers'],
    tokens: [dot],
    constrain(model) {
      model.eachClue(dot, ({ cells: [first, second] }) => {
        if (second !== undefined) model.numbers.forbid(first, second, (one, other) => Math.abs(one - other) !== 1);
      });
    },
    check({ numbers }, board, report) {
      for (const placed of board.clues(dot)) {
        const [one, other] = placed.cells.map((cell) => numbers[cell]);
        if (one && other && Math.abs(one - other) !== 1) report([placed], `these are ${one} and ${other}`);
      }
    },
    checkBoard(board, report) {
      for (const placed of board.clues(dot)) {
        if (placed.cells.length < 2) report([placed], 'a dot on the rim has only one number beside it');
      }
    },
  });

  return definePencilPuzzle({
    name: 'cages-and-dots',
    title: 'Cages and Dots',
    size: '5x5',
    rules: [latinSquare(), sums, dots],
  });
};
