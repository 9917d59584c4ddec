// Small random changes to the rows of a fractal maze in the making.
import type { Random } from '../../base/random.ts';
import { OPEN_PLACE } from '../../core/token.ts';
import { pick } from '../shared/planting/chance.ts';
import { isArrow } from './fractal.ts';

export type Rows = readonly (readonly string[])[];

const MOST_IN_ROW = 4;
/** Removing is listed most often. A circuit that drifts towards more wires soon joins everything at the first level. */
const CHANGES = { filling: ['swap', 'replace', 'replace'], reshaping: ['extend', 'add', 'remove', 'remove', 'remove'] };

export class Wiring {
  private readonly terminals: readonly string[];
  private readonly template: Rows | undefined;
  private readonly kinds: readonly string[];
  private readonly random: Random;

  /** A template keeps its rows, and only its `_` are filled. */
  constructor(terminals: readonly string[], template: Rows | undefined, hasOneWay: boolean, random: Random) {
    this.terminals = terminals;
    this.template = template;
    this.random = random;
    this.kinds = [
      ...CHANGES.filling,
      ...(template ? [] : CHANGES.reshaping),
      ...(hasOneWay && !template ? ['direct'] : []),
    ];
  }

  first(): Rows {
    const { template, terminals } = this;
    const blank = Array.from({ length: Math.ceil(terminals.length / 4) }, () => [OPEN_PLACE, OPEN_PLACE]);
    const rows = (template ?? blank).map((words) => [...words]);
    for (const words of rows)
      for (const [column, word] of words.entries())
        if (word === OPEN_PLACE) words[column] = this.terminalFor(rows, words) ?? terminals[0];
    return rows;
  }

  /** Undefined if the change that it tried does not fit. */
  change(before: Rows): Rows | undefined {
    const { random, template } = this;
    const rows = before.map((words) => [...words]);
    const slots = rows.flatMap((words, row) =>
      words.flatMap((word, column) =>
        isArrow(word) || (template && template[row][column] !== OPEN_PLACE) ? [] : { words, column },
      ),
    );
    if (slots.length === 0) return undefined;
    const { words, column } = pick(random, slots);
    const terminal = this.terminalFor(rows, words);
    const isOneWay = words.some(isArrow);
    switch (pick(random, this.kinds)) {
      case 'swap': {
        const other = pick(random, slots);
        const ours = words[column];
        const theirs = other.words[other.column];
        if (words.includes(theirs) || other.words.includes(ours)) return undefined;
        words[column] = theirs;
        other.words[other.column] = ours;
        break;
      }
      case 'replace':
        words[column] = terminal ?? words[column];
        break;
      case 'remove':
        words.splice(isOneWay ? 0 : column, isOneWay ? words.length : 1);
        break;
      case 'extend':
        if (!terminal || isOneWay || words.length >= MOST_IN_ROW) return undefined;
        words.push(terminal);
        break;
      case 'add':
        if (!terminal) return undefined;
        rows.push([terminal, this.terminalFor(rows, [terminal]) ?? terminal]);
        break;
      case 'direct':
        if (isOneWay) words.splice(1, 1);
        else words.splice(0, words.length, words[column], '>', words[(column + 1) % words.length]);
    }
    const kept = template ? rows : rows.filter(({ length }) => length > 1);
    return kept.length > 0 ? kept : undefined;
  }

  /** In the order of the terminals, which gives nothing away. */
  tidied(rows: Rows): Rows {
    if (this.template) return rows;
    const order = (one: string, other: string): number => this.terminals.indexOf(one) - this.terminals.indexOf(other);
    return rows
      .map((words) => (words.some(isArrow) ? words : words.toSorted(order)))
      .sort((one, other) => order(one[0], other[0]) || order(one[one.length - 1], other[other.length - 1]));
  }

  /** One that is not in this row, and mostly in no other. */
  private terminalFor(rows: Rows, row: readonly string[]): string | undefined {
    const wired = new Set(rows.flat());
    const others = this.terminals.filter((name) => !row.includes(name));
    const spare = others.filter((name) => !wired.has(name));
    return pick(this.random, spare.length > 0 && this.random.below(4) > 0 ? spare : others);
  }
}
