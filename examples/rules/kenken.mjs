// KenKen: a Latin square in which the numbers of each cage make its clue.
export default ({ definePencilPuzzle, defineRule, defineToken, latinSquare, markedLines }) => {
  const apply = (sign, a, b) => ({ '+': a + b, '*': a * b, '-': Math.abs(a - b), '/': Math.max(a / b, b / a) })[sign];
  const signsFor = (cells) => (cells.length === 2 ? ['+', '*', '-', '/'] : ['+', '*']);
  const cage = defineToken({
    looks: '7+ 12× 1− 2÷',
    means: 'what the numbers of a cage make',
    site: 'cells',
    blocks: ['cages'],
    group: { shape: 'cage', sizes: [2, 4] },
    read: (text) => /^\d+[-+*/]$/.test(text) && { total: Number(text.slice(0, -1)), sign: text.at(-1) },
    write: ({ total, sign }) => total + { '+': '+', '*': '×', '-': '−', '/': '÷' }[sign],
    offers(place, { numbers }, board) {
      const written = board.cellsOf(place).map((cell) => numbers[cell]);
      return signsFor(written).map((sign) => written.reduce((a, b) => apply(sign, a, b)) + sign);
    },
  });
  const cages = defineRule({
    says: 'The numbers in a dashed cage make its clue, when they are joined by its sign in some order.',
    uses: ['numbers'],
    tokens: [cage],
    constrain(model) {
      model.eachClue(cage, ({ cells, clue: { total, sign } }) => {
        const next = (result, index, position) => (position === 0 ? index + 1 : apply(sign, result, index + 1));
        const choices = cells.map((cell) => model.numbers.choice(cell));
        model.sequence(choices, { start: 0, next, accepts: (result) => result === total });
      });
    },
    checkBoard(board, report) {
      for (const { cells, clue } of board.clues(cage))
        if (!signsFor(cells).includes(clue.sign)) report(cells, 'a difference or a quotient needs just two cells');
    },
  });
  const rules = [latinSquare(), cages];
  return definePencilPuzzle({ name: 'kenken', title: 'KenKen', size: '5x5', rules, key: markedLines('numbers') });
};
