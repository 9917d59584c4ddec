// Minesweeper, on paper.
export default ({ definePencilPuzzle, defineRule, defineSymbols, defineToken, markedSymbols, numberToken }) => {
  const mines = defineSymbols({ mine: { glyph: '✹', typed: '*' } });
  const number = defineToken({
    ...numberToken('the mines around it', 0, 8),
    solid: true,
    called: 'cells with a number',
    weaker: () => ['.'],
  });

  const counts = defineRule({
    says: 'A number counts the mines in the eight cells around it.',
    uses: ['symbols'],
    tokens: [number],
    constrain(model, board) {
      const { mine } = model.symbols;
      model.eachClue(number, ({ cell, clue }) => {
        const around = board.touching(cell).map((other) => mine[other]);
        model.exactly(clue.count, around);
      });
    },
  });

  return definePencilPuzzle({ name: 'minesweeper', size: '7x7', rules: [mines, counts], key: markedSymbols(mines) });
};
