// Cuts the board into cages that leave it no need of givens: small ones first, which are then joined while it can be solved.
import { EMPTY, type Token } from '../../../core/token.ts';
import type { Candidate } from '../context.ts';
import { grade, trySolving } from '../grading.ts';
import type { Group, Ungrouped } from './groups.ts';

const USUAL_SIZES = [2, 4] as const;
/** The percentage of the first cages that have one cell more than the smallest. */
const LARGER = 35;
/** Cages are cut again until this many tries in a row have left as much open. */
const PATIENCE = 25;
/** Cages are joined until their mean size is this far from the smallest to the largest, and the puzzle is hard enough. */
const MEAN_SIZE = { easy: 0.2, medium: 0.3, hard: 0.4, extreme: 0.4 } as const;

type Cages = readonly Group[];

export class Caging {
  private readonly ungrouped: Ungrouped;
  private readonly token: Token;
  private readonly others: readonly Group[];
  private readonly least: number;
  private readonly most: number;
  /** The candidate without its last resorts, which the cages are to make needless. */
  private base: Candidate;

  constructor(ungrouped: Ungrouped, token: Token, others: readonly Group[]) {
    this.ungrouped = ungrouped;
    this.token = token;
    this.others = others;
    [this.least, this.most] = token.group?.sizes ?? USUAL_SIZES;
    this.base = ungrouped.candidate;
  }

  /** The cages, and the candidate that they are to be laid on. It has so many steps of its difficulty, if that can be had. */
  lay(steps: number | undefined): [Cages, Candidate] {
    const { context, candidate } = this.ungrouped;
    const { sheet } = context;
    const isLastResort = (slot: number): boolean =>
      context.isOpen(slot) && sheet.slots.readings(slot, candidate.clues[slot]).some(([token]) => token.isLastResort);
    const board = sheet.board(candidate);
    const clues = candidate.clues.map((text, slot) => (isLastResort(slot) && !context.layout.has(slot) ? EMPTY : text));
    const first = this.cut(
      sheet.cells((cell) => !board.isSolid(cell)),
      [],
    );
    this.base = { ...candidate, clues };
    const solvable = steps !== undefined && this.madeSolvable(first);
    if (solvable) return [this.joined(solvable, (cages) => this.stepsWith(cages), steps), this.base];
    return [this.joined(first, () => 0, 0), candidate];
  }

  private cage(cells: readonly number[]): Group | undefined {
    const inOrder = cells.toSorted((one, other) => one - other);
    return cells.length > this.most ? undefined : this.ungrouped.group(this.token, inOrder);
  }

  private touch(cells: readonly number[], { cells: others }: Group): boolean {
    return cells.some((cell) => this.ungrouped.context.sheet.around(cell).some((next) => others.includes(next)));
  }

  /** Adds small cages over these cells. One that stays too small joins a neighbour if it can. */
  private cut(cells: readonly number[], kept: Cages): Cages {
    const { sheet, random } = this.ungrouped.context;
    const free = new Set(cells);
    const freeAround = (cell: number): number[] => sheet.around(cell).filter((next) => free.has(next));
    const cages = [...kept];
    const scraps: number[][] = [];
    for (const order = random.shuffled(cells); free.size > 0; ) {
      // The cell with the least room goes first, so that few are left over.
      const first = order
        .filter((cell) => free.has(cell))
        .reduce((one, other) => (freeAround(other).length < freeAround(one).length ? other : one));
      const members = [first];
      free.delete(first);
      for (const size = Math.max(2, this.least) + Number(random.chance(LARGER)); members.length < size; ) {
        const steps = random.shuffled(members.flatMap(freeAround));
        const isTooSmall = members.length + 1 < this.least;
        const next = steps.find((cell) => this.cage([...members, cell])) ?? (isTooSmall ? steps[0] : undefined);
        if (next === undefined) break;
        members.push(next);
        free.delete(next);
      }
      const cage = members.length >= this.least && this.cage(members);
      if (cage) cages.push(cage);
      else scraps.push(members);
    }
    for (const scrap of scraps) {
      const host = random
        .shuffled(cages)
        .find((cage) => this.touch(scrap, cage) && this.cage([...cage.cells, ...scrap]));
      const cage = this.cage([...(host?.cells ?? []), ...scrap]);
      if (host) cages.splice(cages.indexOf(host), 1);
      if (cage) cages.push(cage);
    }
    return cages;
  }

  private laid(cages: Cages): ReturnType<Ungrouped['with']> {
    return this.ungrouped.with([...this.others, ...cages], this.base);
  }

  private openWith(cages: Cages): readonly number[] {
    const candidate = this.laid(cages);
    return trySolving(candidate.laidIn, candidate, []).open;
  }

  /** Cuts again round the cells where reasoning stops. Undefined if that stalls. */
  private madeSolvable(first: Cages): Cages | undefined {
    const { sheet, random } = this.ungrouped.context;
    let cages = first;
    let open = this.openWith(cages);
    for (let idle = 0; open.length > 0; idle++) {
      if (idle > PATIENCE) return undefined;
      const focus = random.pick(open);
      const isNear = ({ cells }: Group): boolean => cells.some((cell) => sheet.distance(cell, focus) <= 1);
      const loose = cages.filter(isNear).flatMap(({ cells }) => cells);
      const next = this.cut(
        loose,
        cages.filter((cage) => !isNear(cage)),
      );
      const nextOpen = this.openWith(next);
      if (nextOpen.length > open.length) continue;
      if (nextOpen.length < open.length) idle = 0;
      cages = next;
      open = nextOpen;
    }
    return cages;
  }

  /** How many steps of the puzzle are of its difficulty. Undefined if it is harder than that. */
  private stepsWith(cages: Cages): number | undefined {
    if (this.openWith(cages).length > 0) return undefined;
    const candidate = this.laid(cages);
    const { steps, tooHardAt } = grade(candidate.laidIn, candidate);
    return tooHardAt === undefined ? steps : undefined;
  }

  private joined(first: Cages, stepsWith: (cages: Cages) => number | undefined, wanted: number): Cages {
    const { random, difficulty } = this.ungrouped.context;
    const meanSize = this.least + MEAN_SIZE[difficulty] * (this.most - this.least);
    const fewEnough = first.flatMap(({ cells }) => cells).length / meanSize;
    const pairs = first.flatMap((one, index) =>
      first.slice(index + 1).flatMap((other) => (this.touch(one.cells, other) ? [[one.cells[0], other.cells[0]]] : [])),
    );
    let cages = first;
    for (const pair of random.shuffled(pairs)) {
      const parts = cages.filter(({ cells }) => pair.some((cell) => cells.includes(cell)));
      const cage = parts.length === 2 && this.cage(parts.flatMap(({ cells }) => cells));
      if (!cage) continue;
      const next = [...cages.filter((own) => !parts.includes(own)), cage];
      const steps = stepsWith(next);
      if (steps === undefined) continue;
      cages = next;
      if (cages.length <= fewEnough && steps >= wanted) break;
    }
    return cages;
  }
}
