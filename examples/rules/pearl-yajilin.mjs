// Yajilin with Masyu's pearls, and one new clue: a beacon, which counts the shaded cells that touch its corners.
export default ({ definePencilPuzzle, defineRule, defineToken, checkCount, ...rules }) => {
  const beacon = defineToken({
    looks: 'x0-x4',
    means: 'a beacon',
    solid: true,
    read: (text) => (/^x[0-4]$/.test(text) ? Number(text[1]) : undefined),
  });

  const diagonals = (board, cell) =>
    [-1, 1]
      .flatMap((down) => [-1, 1].map((right) => board.at(board.row(cell) + down, board.column(cell) + right)))
      .filter((found) => found !== undefined);

  const beacons = defineRule({
    says: 'A beacon counts the shaded cells that touch its corners.',
    uses: ['shaded'],
    tokens: [beacon],
    constrain(model, board) {
      for (const { cell, clue } of board.clues(beacon)) {
        const literals = diagonals(board, cell).map((other) => model.shaded[other]);
        model.exactly(clue, literals);
      }
    },
    check(answer, board, report) {
      for (const { cell, clue } of board.clues(beacon)) {
        const facts = diagonals(board, cell).map((other) => answer.shaded[other]);
        checkCount(cell, clue, facts, report);
      }
    },
  });

  return [
    definePencilPuzzle({
      name: 'pearl-yajilin',
      rules: [
        rules.singleLoop(),
        rules.loopOrElse('shaded'),
        rules.shadedApart(),
        rules.arrowCounts('shaded'),
        rules.pearls(),
        beacons,
      ],
      key: rules.markedLines('shaded'),
    }),
  ];
};
