// Things that stand on a maze in the making, each on a cell of its own: a variant's stars, or the tokens with a count.
import { InputError } from '../../../base/errors.ts';
import { OPEN_PLACE } from '../../../core/token.ts';
import type { Changes, OpenPlace } from './places.ts';

export class Lists {
  private readonly lines: string[][] = [];
  private readonly changes: Changes;

  constructor(changes: Changes) {
    this.changes = changes;
  }

  /** Takes in a list of the names of cells, with `_` for each that is still to be chosen. */
  add(line: string[]): string[] {
    this.lines.push(line);
    return line;
  }

  has(name: string): boolean {
    return this.lines.some((line) => line.includes(name));
  }

  /** Sends each `_` of a list to one of these cells that nothing stands on yet. */
  fill(line: string[], values: readonly string[], what: string): OpenPlace[] {
    const places = line.flatMap((word, column) => (word === OPEN_PLACE ? { line, column, values } : []));
    for (const { column } of places) {
      const free = values.filter((name) => !this.has(name));
      if (free.length === 0) throw new InputError(`this board has too little room for ${what}`);
      line[column] = this.changes.pick(free);
    }
    return places;
  }
}
