import { BoardError } from '../../../base/errors.ts';
import type { Stop } from '../../../base/grid.ts';
import { COMPASS, Heading } from '../../../base/heading.ts';
import { plain, quote } from '../../../base/words.ts';
import type { Mark, Picture, Place } from '../../../picture/picture.ts';
import type { Layout } from './layout.ts';

type Rows = readonly (readonly string[])[];

interface Node {
  readonly name: string;
  readonly x: number;
  readonly y: number;
  /** The ways out, with where each leads and its colour at the same index. */
  readonly headings: Heading[];
  readonly targets: number[];
  readonly colours: (string | undefined)[];
}

interface Edge {
  readonly from: number;
  readonly to: number;
  readonly isOneWay: boolean;
  readonly colour: string | undefined;
}

const MOST_EDGES_AT_A_NODE = 1000;
const JOINTS = new Map(Object.entries({ '-': '-', '--': '-', '>': '>', '->': '>', '<': '<', '<-': '<' }));

function readNode(words: readonly string[], row: number): Node {
  if (words.length !== 3) {
    const problem = `${quote(words.join(' '))} should be a name and two numbers, such as A 0 1.5`;
    throw new BoardError(problem, 'nodes', [row, 0]);
  }
  const [x, y] = [1, 2].map((column) => {
    const text = plain(words[column]);
    const value = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(text) ? Number(text) : Number.NaN;
    if (Math.abs(value) <= 1e9) return value;
    throw new BoardError(`${quote(words[column])} should be a number, such as 2 or -1.5`, 'nodes', [row, column]);
  });
  return { name: words[0], x, y, headings: [], targets: [], colours: [] };
}

/** Named nodes anywhere in the plane, with straight edges between them. */
export class FreeNetwork implements Layout {
  readonly rows = 0;
  readonly columns = 0;
  readonly size: number;
  readonly measure: string;
  readonly compass = [...COMPASS];
  private readonly nodes: Node[];
  private readonly edges: Edge[];
  private readonly byName = new Map<string, number>();
  /** A drawing has the nodes from this corner on, and the usual edge as long as a cell is wide. */
  private readonly frame: { left: number; top: number; scale: number };

  constructor(nodes: Rows, edges: Rows) {
    this.nodes = nodes.map(readNode);
    this.size = nodes.length;
    this.measure = `${this.size}-node`;
    this.nodes.forEach(({ name }, cell) => {
      if (this.find(name) !== undefined)
        throw new BoardError(`there is already a node ${quote(name)}`, 'nodes', [cell, 0]);
      this.byName.set(plain(name), cell);
    });
    const joined = new Set<number>();
    const degrees = new Int32Array(this.size);
    this.edges = edges.map((words, row) => {
      const edge = this.readEdge(words, row);
      const pair = Math.min(edge.from, edge.to) * this.size + Math.max(edge.from, edge.to);
      if (joined.has(pair))
        throw new BoardError(`an edge already joins ${quote(words[0])} and ${quote(words[2])}`, 'edges', [row, 0]);
      joined.add(pair);
      if (Math.max(++degrees[edge.from], ++degrees[edge.to]) > MOST_EDGES_AT_A_NODE)
        throw new BoardError(`a node has at most ${MOST_EDGES_AT_A_NODE} edges`, 'edges', [row, 0]);
      return edge;
    });
    this.giveHeadings();
    const lengths = Float64Array.from(this.edges, (edge) => Math.hypot(...this.span(edge))).sort();
    const least = (axis: 'x' | 'y'): number => this.nodes.reduce((most, node) => Math.min(most, node[axis]), 1e9);
    this.frame = { left: least('x'), top: least('y'), scale: 2 / (lengths[lengths.length >> 2] ?? 1) };
  }

  step(cell: number, heading: Heading, distance: number): number | undefined {
    let reached: number | undefined = cell;
    for (let left = distance; left > 0 && reached !== undefined; left--) {
      reached = this.nodes[reached].targets[this.wayOut(reached, heading)];
    }
    return reached;
  }

  headings(cell: number): readonly Heading[] {
    return this.nodes[cell].headings;
  }

  colour(cell: number, heading: Heading): string | undefined {
    return this.nodes[cell].colours[this.wayOut(cell, heading)];
  }

  stop(cell: number): string {
    return this.nodes[cell].name;
  }

  find(stop: Stop): number | undefined {
    return typeof stop === 'string' ? this.byName.get(plain(stop)) : undefined;
  }

  place(cell: number): Place {
    const { left, top, scale } = this.frame;
    return [1 + scale * (this.nodes[cell].y - top), 1 + scale * (this.nodes[cell].x - left)];
  }

  outline(): Picture {
    const spots = this.nodes.map(
      ({ name }, cell): Mark => ({ shape: 'spot', form: 'node', name, at: this.place(cell) }),
    );
    const links = this.edges.map(({ from, to, ...rest }): Mark => {
      return { shape: 'link', at: this.place(from), to: this.place(to), ...rest };
    });
    const [rows, columns] = [0, 1].map((axis) => spots.reduce((most, { at }) => Math.max(most, (at[axis] + 1) / 2), 1));
    return { rows, columns, ground: 'spots', marks: [...spots, ...links] };
  }

  private wayOut(cell: number, heading: Heading): number {
    const { headings } = this.nodes[cell];
    const exact = headings.indexOf(heading);
    return exact >= 0 ? exact : headings.findIndex((way) => way.isAlong(heading));
  }

  private span({ from, to }: Edge): [x: number, y: number] {
    return [this.nodes[to].x - this.nodes[from].x, this.nodes[to].y - this.nodes[from].y];
  }

  private readEdge(words: readonly string[], row: number): Edge {
    const joint = JOINTS.get(plain(words[1] ?? ''));
    if (!joint || words.length < 3 || words.length > 4) {
      const problem = `${quote(words.join(' '))} should be A - B, or A > B for one way, and then perhaps a colour`;
      throw new BoardError(problem, 'edges', [row, 0]);
    }
    const [from, to] = (joint === '<' ? [2, 0] : [0, 2]).map((column) => {
      const cell = this.find(words[column]);
      if (cell !== undefined) return cell;
      throw new BoardError(`there is no node ${quote(words[column])} under nodes:`, 'edges', [row, column]);
    });
    const edge = { from, to, isOneWay: joint !== '-', colour: words[3] };
    if (this.span(edge).some((length) => length !== 0)) return edge;
    throw new BoardError('both ends of this edge are in one place, so it has no direction', 'edges', [row, 0]);
  }

  /** Parallel edges share a heading, but no two at one node do: a heading at a node names one edge. */
  private giveHeadings(): void {
    const byAngle = new Map(COMPASS.map((heading) => [heading.degrees, [heading]]));
    const taken = this.nodes.map(() => new Set<Heading>());
    const create = (degrees: number): Heading => {
      const heading = new Heading(`${Math.round(degrees)}°`, degrees, this.compass.length);
      this.compass.push(heading);
      if (!byAngle.get(degrees)?.push(heading)) byAngle.set(degrees, [heading]);
      return heading;
    };
    for (const edge of this.edges) {
      const { from, to, colour } = edge;
      const [x, y] = this.span(edge);
      // In steps that are exact in binary, so that adding half a turn loses nothing.
      const degrees = (Math.round((Math.atan2(x, -y) * 180 * 2 ** 20) / Math.PI) / 2 ** 20 + 360) % 360;
      let heading = byAngle.get(degrees)?.find((known) => !taken[from].has(known) && !taken[to].has(known.opposite));
      if (!heading) {
        heading = create(degrees);
        heading.opposite = create((degrees + 180) % 360);
        heading.opposite.opposite = heading;
      }
      taken[from].add(heading);
      taken[to].add(heading.opposite);
      this.addWay(from, heading, to, colour);
      if (!edge.isOneWay) this.addWay(to, heading.opposite, from, colour);
    }
  }

  private addWay(from: number, heading: Heading, to: number, colour: string | undefined): void {
    const { headings, targets, colours } = this.nodes[from];
    headings.push(heading);
    targets.push(to);
    colours.push(colour);
  }
}
