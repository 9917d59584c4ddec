/** An area of four squares, as offsets on a lattice from its first square. */
export interface Room {
  readonly squares: readonly number[];
  /** The lines inside it that are not drawn. */
  readonly open: readonly number[];
  /** The lines that are solid or drawn: those round it, and perhaps one that ends in its middle. */
  readonly shut: readonly number[];
}

type Square = readonly [row: number, column: number];

const AROUND: readonly Square[] = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

/** The nineteen tetrominoes, each with its first square in reading order at the origin. */
function tetrominoes(): Square[][] {
  let shapes: Square[][] = [[[0, 0]]];
  for (let size = 2; size <= 4; size++) {
    const grown = new Map<string, Square[]>();
    for (const shape of shapes) {
      for (const [row, column] of shape.flatMap((at) => AROUND.map((step) => [at[0] + step[0], at[1] + step[1]]))) {
        const isLater = row > 0 || (row === 0 && column > 0);
        if (!isLater || shape.some((at) => at[0] === row && at[1] === column)) continue;
        const larger: Square[] = [...shape, [row, column]];
        grown.set(larger.map(String).sort().join(' '), larger);
      }
    }
    shapes = [...grown.values()];
  }
  return shapes;
}

/** Every room on a lattice where one place down and one place across are these offsets. The roomiest come first. */
export function roomsOn(down: number, across: number): Room[] {
  const offsetOf = ([row, column]: Square): number => row * down + column * across;
  const rooms = tetrominoes().flatMap((shape): Room[] => {
    const squares = shape.map((square) => 2 * offsetOf(square));
    const open: number[] = [];
    const shut: number[] = [];
    shape.forEach(([row, column], index) => {
      for (const step of AROUND) {
        const other = shape.findIndex((at) => at[0] === row + step[0] && at[1] === column + step[1]);
        if (other < index) (other < 0 ? shut : open).push(squares[index] + offsetOf(step));
      }
    });
    // Only a 2x2 room stays in one piece with a line inside it, and only with one.
    const stubs = open.length === 4 ? open : [];
    const stubbed = stubs.map((stub) => ({
      squares,
      open: open.filter((line) => line !== stub),
      shut: [...shut, stub],
    }));
    return [{ squares, open, shut }, ...stubbed];
  });
  return rooms.sort((one, other) => other.open.length - one.open.length);
}
