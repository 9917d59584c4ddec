import { BoardError } from '../../base/errors.ts';
import { listed, plain, printable, quote } from '../../base/words.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { Circuit, type Ends, type Hop } from './engine/circuit.ts';

export const MOST_TERMINALS = 2000;
const ARROW = /^(-?>|<-?)$/;

export const isArrow = (word: string): boolean => /[<>]/.test(word);

const namesOf = (puzzle: Puzzle, key: string): string[] => puzzle.keys[key]?.split(' ') ?? [];

/** A fractal maze: its circuit, and the names that its file gives to the parts. */
export class Fractal {
  readonly ports: readonly string[];
  readonly modules: readonly string[];
  readonly circuit: Circuit;
  readonly ends: Ends;
  readonly allows: string;
  /** The name of each terminal, such as `3`, `A.3` or `+`. */
  readonly names: readonly string[];
  /** The rows of `wires:` that join anything. A one-way wire leads from its first terminal to its second. */
  readonly nets: { readonly terminals: readonly number[]; readonly isOneWay: boolean }[] = [];
  private readonly byName: Map<string, number>;

  constructor(puzzle: Puzzle, warn: (message: string) => void) {
    const { keys, blocks } = puzzle;
    this.ports = namesOf(puzzle, 'ports');
    this.modules = namesOf(puzzle, 'modules');
    if (this.ports.length === 0) throw new BoardError('a fractal maze needs a line such as "ports: 1 2 3"', 'ports');
    if (!blocks.wires)
      throw new BoardError('a fractal maze needs a line "wires:" with rows such as "+ A.1" under it', 'wires');
    const count = this.ports.length * (this.modules.length + 1);
    if (count > MOST_TERMINALS)
      throw new BoardError(
        `a fractal maze has at most ${MOST_TERMINALS} terminals, and these ports and modules make ${count}`,
        'ports',
      );
    this.circuit = new Circuit(this.ports.length, this.modules.length);
    this.ends = {
      startsOutside: keys.start === 'outside',
      finishesOutside: keys.finish === 'outside',
      finishes: this.readFinishes(keys.finish ?? '-'),
      isInAnyCopy: keys['start-in'] === 'any',
    };
    const { startsOutside, finishes, isInAnyCopy } = this.ends;
    if (isInAnyCopy && (startsOutside || finishes.some((terminal) => terminal !== this.circuit.minus)))
      throw new BoardError('start-in: any leads from + to - of one copy, so neither end can be outside', 'start-in');
    this.allows = keys.allow ?? 'finite';
    this.names = [
      ...['', ...this.modules.map((module) => `${module}.`)].flatMap((prefix) =>
        this.ports.map((port) => prefix + port),
      ),
      '+',
      '-',
    ];
    this.byName = new Map(this.names.map((name, terminal) => [name, terminal]));
    const rows = blocks.wires.map((words) => words.map(plain));
    for (const [row, words] of rows.entries()) this.wire(words, row);
    for (const [name, isOutside] of [
      ['+', startsOutside],
      ['-', !finishes.includes(this.circuit.minus)],
    ] as const) {
      if (!isOutside && !rows.some((words) => words.includes(name))) warn(`no wire has ${name}`);
    }
    // A network's edges are written like this, and here each would be a short cut to the finish.
    const dashed = rows.filter((words) => words.length === 3 && words[1] === '-');
    if (dashed.length > 1)
      warn(`${quote(dashed[0].join(' '))} joins both terminals to -, the finish; a wire between two needs no dash`);
  }

  terminal(name: string): number | undefined {
    return this.byName.get(name);
  }

  /** The first row with a wire from one terminal to another, or -1. */
  netBetween(fromName: string, toName: string): number {
    const [from, to] = [fromName, toName].map((name) => this.terminal(name) ?? -1);
    return this.nets.findIndex(
      ({ terminals, isOneWay }) =>
        terminals.includes(to) && (isOneWay ? terminals[0] === from : terminals.includes(from)),
    );
  }

  /** Why a name is no terminal, and what would be. */
  unknown(name: string): string {
    const parts = name.split('.');
    const some = (names: readonly string[]): string =>
      printable(listed(names.length > 12 ? [...names.slice(0, 11), 'so on'] : names));
    const module = parts.slice(0, -1).find((part) => !this.modules.includes(part));
    if (module !== undefined)
      return `there is no module ${quote(module)}; ${this.modules.length > 0 ? `the modules are ${some(this.modules)}` : 'add a line "modules:"'}`;
    const last = parts[parts.length - 1];
    if (last === '+' || last === '-' || this.ports.includes(last))
      return `${quote(name)} lies inside a module, where a wire cannot reach`;
    return `there is no port ${quote(last)}; the ports are ${some(this.ports)}, and a module's is written as in A.3`;
  }

  /** The modules that lead down to a copy, as the beginning of an address. */
  prefix(copy: readonly number[]): string {
    return copy.map((module) => `${this.modules[module]}.`).join('');
  }

  /** `→` follows a wire, `⇒` passes through a module, and `⇓` is the hop that an endless descent hands down. */
  spell(way: readonly (Hop & { copy?: readonly number[] })[], gap?: Hop): string {
    const address = (terminal: number, copy: readonly number[] = []): string =>
      this.prefix(copy) + this.names[terminal];
    const hops = way.map((hop) => {
      const crossing = hop === gap ? '⇓' : '⇒';
      return `${hop.isWire ? '→' : crossing} ${address(hop.to, hop.copy)}`;
    });
    return [address(way[0].from, way[0].copy), ...hops].join(' ');
  }

  private readFinishes(text: string): number[] {
    const { ports, circuit } = this;
    if (text === 'outside') return ports.map((_, port) => port);
    return text.split(' ').map((name) => {
      if (name === '-') return circuit.minus;
      if (ports.includes(name)) return ports.indexOf(name);
      throw new BoardError(`finish: ${quote(name)} should be -, outside, or one of the ports`, 'finish');
    });
  }

  private wire(words: readonly string[], row: number): void {
    const joined = words.findIndex((word) => isArrow(word) && !ARROW.test(word));
    if (joined >= 0)
      throw new BoardError(
        `${quote(words[joined])} is no terminal; write a one-way wire with spaces, as in "A.1 > 2", and a two-way wire as "A.1 2"`,
        'wires',
        [row, joined],
      );
    const arrow = words.findIndex((word) => ARROW.test(word));
    if (arrow >= 0 && (arrow !== 1 || words.length !== 3))
      throw new BoardError('a one-way wire has a row of its own, with two terminals, as in "A.1 > 2"', 'wires', [
        row,
        arrow,
      ]);
    const terminals = words.flatMap((word, column) => {
      const terminal = column === arrow ? [] : this.terminal(word);
      if (terminal === undefined) throw new BoardError(this.unknown(word), 'wires', [row, column]);
      return terminal;
    });
    if (words[arrow]?.includes('<')) terminals.reverse();
    if (arrow < 0) this.circuit.joinAll(terminals);
    else this.circuit.joinOneWay(terminals[0], terminals[1]);
    const different = [...new Set(terminals)];
    if (different.length > 1) this.nets.push({ terminals: different, isOneWay: arrow >= 0 });
  }
}
