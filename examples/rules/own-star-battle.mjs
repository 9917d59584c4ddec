// Star Battle with one star, written out in full: a start for a variant of your own.
export default ({ definePencilPuzzle, defineRule, regionsKey }) => {
  const oneStar = (model) => (cells) => {
    const stars = cells.map((cell) => model.stars[cell]);
    model.exactly(1, stars);
  };

  const counts = defineRule({
    says: 'Each row, each column and each region has exactly one star.',
    uses: ['stars'],
    keys: { regions: regionsKey() },
    constrain(model) {
      model.eachLine(oneStar(model));
      model.eachRegion(oneStar(model));
    },
    regionSizes: (board) => ({ count: board.rows }),
    checkBoard({ regions, rows, columns }, report) {
      if (regions.length !== rows || columns !== rows)
        report([], 'there should be as many regions as rows and columns');
    },
  });

  const apart = defineRule({
    says: 'No two stars touch, not even at a corner.',
    uses: ['stars'],
    constrain(model, board) {
      for (const cell of board.cells()) {
        for (const other of board.touching(cell)) model.atMost(1, [model.stars[cell], model.stars[other]]);
      }
    },
  });

  return definePencilPuzzle({ name: 'own-star-battle', size: '7x7', rules: [counts, apart], variantOf: 'star-battle' });
};
