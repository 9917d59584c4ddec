// Drawing the edges of a lattice, and the nodes and edges of a free network.
import { InputError } from '../../base/errors.ts';
import { formatStop } from '../../base/grid.ts';
import type { Turn } from '../../base/turn.ts';
import { type Brush, brush, ERASER, mapped, type Revision, type Rows } from '../../core/play/editor.ts';
import type { Stroke } from '../../core/play/game.ts';
import { apart, distanceToLine, midway, nearest, pathOf, withoutRepeats } from '../../core/play/strokes.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { capitalised } from '../../core/says.ts';
import { EMPTY, OPEN_PLACE } from '../../core/token.ts';
import type { Place } from '../../picture/picture.ts';
import { edgeFor, isColour } from './alphabet.ts';
import type { Maze } from './board/maze.ts';
import { colourInWords } from './colour-words.ts';
import type { DraftBoard } from './draft-board.ts';
import { isRoute, merged, ROUTE_DROPPED, withPlacesKept } from './revisions.ts';

const HOW = 'Drag from node to node. Drag over an edge again, or use the right button, to take it away.';
const EDGE = 'Edge';
const ONE_WAY = 'One-way edge';
const OPEN_EDGE = brush('Open edge', 'Drag from node to node, where "Fill in the rest" is to decide on an edge.');
const NODE_REACH = 0.6;
const NODE = brush('Node', 'Click to add a node, or drag one to move it.');
const ERASE = brush(ERASER.name, 'Click a node or an edge to take it away.');
export const NODE_BRUSHES = [NODE, ERASE];

export const isEdgeBrush = (name: string): boolean => [ONE_WAY, OPEN_EDGE.name].includes(name) || name.startsWith(EDGE);

const colourOf = (tool: string): string | undefined =>
  tool.startsWith(`${EDGE} `) ? tool.slice(EDGE.length + 1) : undefined;
const jointOf = (tool: string): string => ({ [ONE_WAY]: '>', [OPEN_EDGE.name]: OPEN_PLACE })[tool] ?? '-';

export function edgeBrushes({ blocks: { lattice = [], edges = [] } }: Puzzle, isOnCorners: boolean): Brush[] {
  if (isOnCorners) return [brush(EDGE, 'Drag along the lines to make them solid, or dotted again.', 'corners')];
  const present = [
    ...lattice.flatMap((texts, row) => texts.filter((_, column) => (row + column) % 2 === 1)),
    ...edges.flatMap((words) => words[3] ?? []),
  ].filter(isColour);
  const coloured = [...new Set([...present, ...'rbg'])].sort().map((colour) => {
    const label = `${capitalised(colourInWords(colour, present))} edge`;
    return { ...brush(`${EDGE} ${colour}`, `${label}. ${HOW}`), label };
  });
  return [brush(EDGE, HOW), brush(ONE_WAY, HOW), ...coloured, OPEN_EDGE];
}

export function strokeOnLattice(
  { draft, isOnCorners, kind }: DraftBoard,
  { tool, places, isSecondary }: Stroke,
  twins: readonly Turn[],
): Revision {
  const { lattice } = draft.blocks;
  const shift = Number(!isOnCorners);
  const path = pathOf(places, isOnCorners ? 'corners' : 'cells', draft);
  const steps = path.slice(1).flatMap((to, index) => (apart(path[index], to) === 2 ? [[path[index], to]] : []));
  const edgeOf = (ends: readonly Place[]): { at: Place; ends: Place[]; text: string } => {
    const [from, to] = ends.map(([row, column]): Place => [row - shift, column - shift]);
    const at = midway(from, to);
    const arrow = from[0] + from[1] < to[0] + to[1] ? '>' : '<';
    const text = edgeFor(tool === ONE_WAY ? arrow : (colourOf(tool) ?? jointOf(tool)), at[0] % 2 === 1);
    return { at, ends: [from, to], text };
  };
  const drawn = steps.map(edgeOf);
  const images = twins.flatMap((turn) => steps.map((ends) => edgeOf(ends.map((end) => turn.place(end, draft)))));
  const erases = isSecondary || drawn.slice(0, 1).some(({ at, text }) => lattice[at[0]][at[1]] === text);
  const rows = mapped(lattice, (text) => text);
  // What was drawn comes last, since an edge may be its own twin.
  for (const { at, ends, text } of [...images, ...drawn]) {
    rows[at[0]][at[1]] = erases ? EMPTY : text;
    for (const [row, column] of erases ? [] : ends)
      if ([EMPTY, OPEN_PLACE].includes(rows[row][column])) rows[row][column] = kind.blank;
  }
  return { blocks: { lattice: rows } };
}

/** The numbers of a row of `nodes:` for a place, to a quarter of the usual edge. */
function coordinatesAt(place: Place, nodes: Rows, { layout }: Maze): string[] {
  const origin = layout.place(0);
  const far = nearest(nodes.keys(), (cell) => -apart(layout.place(cell), layout.place(0))) ?? 0;
  const scale =
    Math.hypot(...[1, 2].map((at) => Number(nodes[far][at]) - Number(nodes[0][at]))) /
      apart(layout.place(far), origin) || 0.5;
  return [1, 0].map((axis) => {
    const value = Number(nodes[0][2 - axis]) + (scale * Math.round(2 * (place[axis] - origin[axis]))) / 2;
    return String(Number(value.toPrecision(4)));
  });
}

const joins = (words: readonly string[], ...names: string[]): boolean =>
  names.every((name) => words[0] === name || words[2] === name);

/** Its edges go with it, and so does whatever lists it. */
function withoutNode({ keys, blocks: { nodes, edges } }: Puzzle, maze: Maze, node: number): Revision {
  if (node === maze.start || maze.isFinish(node))
    throw new InputError(
      `this node is the ${node === maze.start ? 'start' : 'finish'}; move that to another node first`,
    );
  const name = formatStop(maze.stop(node));
  const lists = maze.overlays.flatMap((overlay) => (overlay.kind === 'list' ? overlay : []));
  return merged(
    { blocks: { nodes: nodes.toSpliced(node, 1), edges: edges.filter((words) => !joins(words, name)) } },
    isRoute(keys.intended) && keys.intended.split(' ').includes(name) ? ROUTE_DROPPED : undefined,
    ...[{ name: 'locked', noun: 'lock' }, ...lists].map((list) =>
      withPlacesKept(list.name, keys[list.name], list.noun, (word) => word !== name),
    ),
  );
}

export function strokeOnNetwork(draft: Puzzle, maze: Maze, { tool, places, isSecondary, isEnded }: Stroke): Revision {
  const { nodes, edges } = draft.blocks;
  const { layout } = maze;
  const nodeAt = (place: Place): number | undefined =>
    nearest(nodes.keys(), (cell) => apart(layout.place(cell), place), NODE_REACH);
  const nameOf = (cell: number): string => formatStop(layout.stop(cell));
  const first = nodeAt(places[0]);
  if (tool === ERASE.name && first !== undefined) return isEnded ? withoutNode(draft, maze, first) : {};
  if (tool === NODE.name) {
    if (!isEnded) return {};
    const spot = coordinatesAt(places[places.length - 1], nodes, maze);
    if (first !== undefined && isSecondary) return withoutNode(draft, maze, first);
    const last = nodeAt(places[places.length - 1]);
    if (last !== undefined && last !== first) throw new InputError('there is a node there already');
    if (first !== undefined)
      return places.length > 1 ? { blocks: { nodes: nodes.with(first, [nameOf(first), ...spot]) } } : {};
    let number = nodes.length + 1;
    while (layout.find(`n${number}`) !== undefined) number++;
    return isSecondary ? {} : { blocks: { nodes: [...nodes, [`n${number}`, ...spot]] } };
  }
  const path = withoutRepeats(places.flatMap((place) => nodeAt(place) ?? [])).map(nameOf);
  if (tool === ERASE.name || (path.length === 0 && isSecondary)) {
    const placeOf = (name: string): Place => layout.place(layout.find(name) ?? 0);
    const edge = nearest(edges, ([from, , to]) => distanceToLine(places[0], placeOf(from), placeOf(to)), NODE_REACH);
    return { blocks: { edges: edges.filter((words) => words !== edge) } };
  }
  let rows = edges;
  for (const [index, to] of path.slice(1).entries()) {
    const from = path[index];
    const colour = colourOf(tool);
    const fresh = [from, jointOf(tool), to, ...(colour ? [colour] : [])];
    const old = rows.find((words) => joins(words, from, to));
    const isSame = old?.[1] === fresh[1] && old[3] === fresh[3] && (fresh[1] !== '>' || old[0] === from);
    rows = [...rows.filter((words) => words !== old), ...(isSame || isSecondary ? [] : [fresh])];
  }
  return { blocks: { edges: rows } };
}
