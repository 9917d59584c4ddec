// Crates to push. Try: mazewright check examples/rules/crates.puzzle --rules examples/rules/crates.mjs
export default ({ defineWalkMaze, grid, floor, pieces, ORTHOGONAL }) => [
  defineWalkMaze({
    name: 'crates',
    board: grid({ '.': floor, C: { means: 'a crate', count: 2 } }, { walls: true }),
    state: { crates: pieces('C') },
    says: 'Move one cell up, down, left or right. A crate (C) in your way is pushed one cell on, if that cell is free.',
    moves: ({ cell: here, crates }, maze) =>
      ORTHOGONAL.map((heading) => {
        const cell = maze.step(here, heading);
        if (!crates.includes(cell)) return { cell, crates };
        const beyond = maze.step(cell, heading);
        const isFree = beyond !== undefined && !crates.includes(beyond);
        return isFree && { cell, crates: crates.map((crate) => (crate === cell ? beyond : crate)) };
      }),
  }),
];
