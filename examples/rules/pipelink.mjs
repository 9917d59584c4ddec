// Pipelink: one loop through every cell, which may cross itself. Some of its pieces are given.
export default ({ definePencilPuzzle, defineRule, defineToken, crossingLoop, DIRECTIONS }) => {
  const PIECES = ['ns', 'ew', 'ne', 'nw', 'es', 'sw', 'nesw'];
  const piece = defineToken({
    looks: PIECES.join(' '),
    means: 'a piece of the loop, by the compass points that it joins',
    read: (text) => PIECES.includes(text) && DIRECTIONS.filter((way) => text.includes('nesw'[way])),
    draw: (directions) => [{ shape: 'pipe', directions }],
  });

  const everyCell = defineRule({
    says: 'The loop visits every cell.',
    uses: ['lines'],
    constrain(model, board) {
      for (const cell of board.cells()) model.clause([model.lines.visits(cell)]);
    },
  });

  const pieces = defineRule({
    says: 'Where a piece of the loop is given, its cell has no other line.',
    uses: ['lines'],
    tokens: [piece],
    constrain(model) {
      model.eachClue(piece, ({ cell, clue }) => {
        for (const way of DIRECTIONS) model.clause([model.lines.count(cell, way, clue.includes(way) ? 1 : 0)]);
      });
    },
  });

  return definePencilPuzzle({ name: 'pipelink', size: '7x7', rules: [crossingLoop(), everyCell, pieces] });
};
