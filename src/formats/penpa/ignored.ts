import { formatPoint, type Point } from '../../base/grid.ts';
import { listed } from '../../base/words.ts';

const MOST_KINDS = 12;
const MOST_CELLS = 4;

/** What an import passes over, kind by kind, each with the first cells that have it. */
export class Ignored {
  private readonly kinds = new Map<string, { count: number; cells: string[] }>();

  add(kind: string, place?: Point | string): void {
    const name = this.kinds.has(kind) || this.kinds.size < MOST_KINDS ? kind : 'other marks';
    const entry = this.kinds.get(name) ?? { count: 0, cells: [] };
    this.kinds.set(name, entry);
    if (place && entry.count++ < MOST_CELLS) entry.cells.push(typeof place === 'string' ? place : formatPoint(place));
  }

  /** Empty if there is nothing. */
  toString(): string {
    return Array.from(this.kinds, ([kind, { count, cells }]) => {
      const rest = count > cells.length ? [`${count - cells.length} more`] : [];
      return cells.length > 0 ? `${kind} at ${listed([...cells, ...rest])}` : kind;
    }).join('; ');
  }
}
