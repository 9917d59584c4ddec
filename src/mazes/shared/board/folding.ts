// Where the corners of a surface lie once its net is folded up. North is up the y axis.
import type { Solid, Vector } from '../../../picture/solid.ts';
import type { Maze } from './maze.ts';
import { CORNERS_PER_LINE, FIRST_APEX, pentagon, SURFACES } from './surfaces.ts';

const mixed = (from: Vector, to: Vector, share: number): Vector =>
  from.map((coordinate, axis) => coordinate + share * (to[axis] - coordinate)) as unknown as Vector;

/** At so many fifths of a turn, anticlockwise from above. */
const onRing = (fifths: number, radius: number, height: number): Vector => [
  radius * Math.sin(0.4 * Math.PI * fifths),
  height,
  radius * Math.cos(0.4 * Math.PI * fifths),
];

const PENTAGON_RADIUS = 0.5 / Math.sin(Math.PI / 5);
const PYRAMID_HEIGHT = Math.sqrt(1 - PENTAGON_RADIUS ** 2);
const GOLDEN = (1 + Math.sqrt(5)) / 2;

function onIcosahedron(corner: number, rows: number): Vector {
  const cuts = rows / 3;
  const line = Math.floor(corner / CORNERS_PER_LINE);
  const place = corner % CORNERS_PER_LINE;
  const sides = Math.max(1, Math.min(line, cuts, rows - line));
  const face = Math.floor(place / sides);
  const along = (place % sides) / sides;
  const radius = cuts * PENTAGON_RADIUS;
  const upper = (step: number): Vector => onRing(face + step, radius, radius / 2);
  const lower = (step: number): Vector => onRing(face + step + 0.5, radius, -radius / 2);
  const pole = radius / 2 + cuts * PYRAMID_HEIGHT;
  if (line <= cuts) return mixed([0, pole, 0], mixed(upper(0), upper(1), along), line / cuts);
  if (line >= 2 * cuts) return mixed([0, -pole, 0], mixed(lower(0), lower(1), along), (rows - line) / cuts);
  // Between the rings a line crosses a face that points down, and then one that points up.
  const down = line / cuts - 1;
  const fold = mixed(upper(1), lower(0), down);
  return along <= 1 - down
    ? mixed(mixed(upper(0), lower(0), down), fold, along / (1 - down))
    : mixed(fold, mixed(upper(1), lower(1), down), (along - 1 + down) / down);
}

function onDodecahedron(corner: number): Vector {
  if (corner >= FIRST_APEX) {
    const corners = pentagon(corner - FIRST_APEX).map(onDodecahedron);
    const middle = corners.reduce((mean, corner, index) => mixed(mean, corner, 1 / (index + 1)));
    return mixed([0, 0, 0], middle, 1 + PYRAMID_HEIGHT / Math.hypot(...middle));
  }
  const ring = Math.floor(corner / 5);
  const isOuter = ring === 0 || ring === 3;
  const height = (PENTAGON_RADIUS * (isOuter ? GOLDEN + 1 : GOLDEN - 1)) / 2;
  return onRing(
    -(corner % 5) - (ring > 1 ? 0.5 : 0),
    PENTAGON_RADIUS * (isOuter ? 1 : GOLDEN),
    ring > 1 ? -height : height,
  );
}

export function foldedTriangles(
  maze: Maze<{ colour: string | undefined; spin: number }, { surface: keyof typeof SURFACES }>,
): Solid['triangles'] {
  const { layout, rows, keys } = maze;
  const flat = layout.outline().marks.flatMap((mark) => (mark.shape === 'spot' ? [mark.facet?.corners ?? []] : []));
  return maze.cells().map((cell) => {
    const { corners } = SURFACES[keys.surface].triangleAt(...(maze.stop(cell) as [number, number]), rows);
    const { colour, spin = 0 } = maze.clue(cell) ?? {};
    const end = (cell === maze.start ? 'S' : '') + (maze.isFinish(cell) ? 'F' : '');
    const fold = (corner: number, index: number): Vector => {
      if (keys.surface === 'plane') return [flat[cell][index][0], -flat[cell][index][1], 0];
      return keys.surface === 'icosahedron' ? onIcosahedron(corner, rows) : onDodecahedron(corner);
    };
    return {
      corners: corners.map(fold),
      colour,
      text: end + (colour ?? '').toUpperCase() + ['', '↻', '↺'][spin],
      at: layout.place(cell),
    };
  });
}
