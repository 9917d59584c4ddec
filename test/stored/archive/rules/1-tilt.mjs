// A ball on a board that tilts. Try: mazewright check examples/rules/tilt.puzzle --rules examples/rules/tilt.mjs
export default ({ defineWalkMaze, network, someOf }) => {
  const goals = (maze) => maze.cells('G');

  return [
    defineWalkMaze({
      name: 'tilt',
      board: network({ G: 'a goal' }, { finish: false }),
      state: { left: someOf(goals) },
      start: (maze) => ({ left: goals(maze).filter((goal) => goal !== maze.start) }),
      says: 'Roll in a straight line as far as the edges go, and collect each goal on the way.',
      moves: ({ cell, left }, maze) =>
        maze.headings(cell).map((heading) => {
          const line = maze.ray(cell, heading);
          return { cell: line.at(-1), via: line.slice(0, -1), left: left.filter((goal) => !line.includes(goal)) };
        }),
      finish: {
        says: 'A route ends with the move that collects the last goal.',
        reached: ({ left }) => left.length === 0,
      },
      show: ({ left }, maze) => `still to collect: ${left.map((goal) => maze.name(goal)).join(' ')}`,
    }),
  ];
};
