// The edges of a network that "Fill in the rest" is to decide.
import type { Revision } from '../../core/play/editor.ts';
import { apart, distanceToLine, midway } from '../../core/play/strokes.ts';
import { OPEN_PLACE } from '../../core/token.ts';
import type { Place } from '../../picture/picture.ts';
import type { DraftBoard } from './draft-board.ts';

type Line = readonly [from: Place, to: Place];

/** A node may be joined to those that are up to this many times as far as its nearest neighbour. */
const REACH = 1.5;
/** An edge that passes a node more closely than this would seem to end there. */
const CLEARANCE = 0.5;

const placeOfNode = ({ maze: { layout } }: DraftBoard, name: string): Place => layout.place(layout.find(name) ?? 0);

/** The middle of each. */
export function openEdgePlaces(board: DraftBoard): Place[] {
  const { lattice = [], edges = [] } = board.draft.blocks;
  const shift = Number(!board.isOnCorners);
  const isOpenEdge = (row: number, column: number): boolean =>
    lattice[row][column] === OPEN_PLACE && (row + column) % 2 === 1;
  return [
    ...lattice.flatMap((texts, row) =>
      texts.flatMap((_, column): Place[] => (isOpenEdge(row, column) ? [[row + shift, column + shift]] : [])),
    ),
    ...edges
      .filter((words) => words[1] === OPEN_PLACE || words[3] === OPEN_PLACE)
      .map(([from, , to]) => midway(placeOfNode(board, from), placeOfNode(board, to))),
  ];
}

function cross(one: Line, other: Line): boolean {
  const sideOf = ([from, to]: Line, place: Place): number =>
    (to[0] - from[0]) * (place[1] - from[1]) - (to[1] - from[1]) * (place[0] - from[0]);
  const parts = (line: Line, ends: Line): boolean => sideOf(line, ends[0]) * sideOf(line, ends[1]) < -1e-9;
  return parts(one, other) && parts(other, one);
}

/** For named nodes: an open edge between each two neighbours, the nearest first, that would cross no other. */
export function withNearEdgesOpen(board: DraftBoard): Revision {
  const { nodes, edges } = board.draft.blocks;
  const { maze } = board;
  const places = maze.cells().map((node) => maze.layout.place(node));
  const reaches = places.map(
    (place) => REACH * places.reduce((least, other) => Math.min(least, apart(place, other) || least), Infinity),
  );
  const pairs = places.flatMap((from, one) =>
    places.slice(0, one).flatMap((to, other) => {
      const length = apart(from, to);
      const isJoined = maze.headingTo(one, other) ?? maze.headingTo(other, one);
      const isNear = length > 0 && length <= Math.max(reaches[one], reaches[other]);
      return isNear && !isJoined ? { one, other, length } : [];
    }),
  );
  const lines = edges.map(([from, , to]): Line => [placeOfNode(board, from), placeOfNode(board, to)]);
  const rows = [...edges];
  for (const { one, other } of pairs.sort((first, second) => first.length - second.length)) {
    const line: Line = [places[one], places[other]];
    const grazes = (place: Place): boolean => !line.includes(place) && distanceToLine(place, ...line) < CLEARANCE;
    if (places.some(grazes) || lines.some((drawn) => cross(drawn, line))) continue;
    lines.push(line);
    rows.push([nodes[other][0], OPEN_PLACE, nodes[one][0]]);
  }
  return { blocks: { edges: rows } };
}
