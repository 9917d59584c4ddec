import { BitMatrix } from './bit-matrix.ts';

/** The wiring that every copy has. Its terminals are its own ports, those of each module in turn, and then + and -. */
export class Circuit {
  readonly ports: number;
  readonly modules: number;
  readonly plus: number;
  readonly minus: number;
  /** The number of terminals. */
  readonly size: number;
  /** A row for where the wires from each terminal lead, and one for where those to it come from. */
  readonly wires: BitMatrix;
  readonly backWires: BitMatrix;

  constructor(ports: number, modules: number) {
    this.ports = ports;
    this.modules = modules;
    this.plus = ports * (modules + 1);
    this.minus = this.plus + 1;
    this.size = this.plus + 2;
    this.wires = new BitMatrix(this.size, this.size);
    this.backWires = new BitMatrix(this.size, this.size);
  }

  terminal(module: number, port: number): number {
    return this.ports * (module + 1) + port;
  }

  /** Negative for a terminal that is on no module. */
  moduleOf(terminal: number): number {
    return terminal < this.plus ? ((terminal / this.ports) | 0) - 1 : -1;
  }

  joinAll(terminals: readonly number[]): void {
    const row = new BitMatrix(1, this.size);
    for (const terminal of terminals) row.set(0, terminal);
    for (const matrix of [this.wires, this.backWires]) {
      for (const terminal of terminals) {
        matrix.include(terminal, row, 0);
        matrix.set(terminal, terminal, false);
      }
    }
  }

  joinOneWay(from: number, to: number): void {
    this.wires.set(from, to, from !== to);
    this.backWires.set(to, from, from !== to);
  }

  isTwoWay(): boolean {
    return this.wires.words.every((word, index) => word === this.backWires.words[index]);
  }
}

/** Where a route begins and ends. An end that is outside is any port of the outermost copy. */
export interface Ends {
  readonly startsOutside: boolean;
  readonly finishesOutside: boolean;
  /** The terminals of the outermost copy that a route may end on. */
  readonly finishes: readonly number[];
  /** From + to - of any one copy. */
  readonly isInAnyCopy: boolean;
}

/** A step within one copy: along a wire, or through a module from port to port. */
export interface Hop {
  readonly from: number;
  readonly to: number;
  readonly isWire: boolean;
}
