// Lines that are true of an answer, and that neither meet nor cross.
import type { Token } from '../../../core/token.ts';
import type { Group, Ungrouped } from './groups.ts';

const USUAL_SIZES = [3, 5] as const;
/** Lines are laid over this share of the board, and those that the puzzle can do without go later. */
const COVER = 0.5;
/** The percentage of steps at which a diagonal is as welcome as a side. */
const DIAGONAL = 25;
/** In each round, a line that is shorter by one cell will do. */
const WALKS_PER_ROUND = 0.4;

class Lines {
  readonly laid: Group[] = [];
  private readonly ungrouped: Ungrouped;
  private readonly isTaken: boolean[];
  /** The middles of the steps so far, each as the sum of its two cells. Only crossing diagonals have the same. */
  private readonly crossed = new Set<number>();

  constructor(ungrouped: Ungrouped) {
    const { context, candidate } = ungrouped;
    const board = context.sheet.board(candidate);
    this.ungrouped = ungrouped;
    this.isTaken = board.map((cell) => board.isSolid(cell));
  }

  lay(token: Token, wanted: number): void {
    const { sheet, random } = this.ungrouped.context;
    const [least, most] = token.group?.sizes ?? USUAL_SIZES;
    let covered = 0;
    for (let enough = most; enough >= Math.max(2, least); enough--) {
      const starts = random.shuffled(sheet.cells()).slice(0, enough > least ? WALKS_PER_ROUND * sheet.size : undefined);
      for (const start of starts) {
        const line = covered < wanted && !this.isTaken[start] && this.walk(token, start, most);
        if (!line || line.cells.length < enough) continue;
        covered += line.cells.length;
        this.add(line);
      }
    }
  }

  private add(line: Group): void {
    this.laid.push(line);
    line.cells.forEach((cell, index) => {
      this.isTaken[cell] = true;
      if (index > 0 && this.isDiagonal(cell, line.cells[index - 1])) this.crossed.add(cell + line.cells[index - 1]);
    });
  }

  private isDiagonal(one: number, other: number): boolean {
    return !this.ungrouped.context.sheet.around(one).includes(other);
  }

  /** The longest true line along one random walk. A line that is not true yet may become so, as a sum does. */
  private walk(token: Token, start: number, most: number): Group | undefined {
    const { ungrouped } = this;
    let longest: Group | undefined;
    for (const cells = [start]; cells.length < most; ) {
      const steps = this.stepsFrom(cells);
      const trueStep = steps.find((next) => ungrouped.group(token, [...cells, next]));
      if (steps.length === 0 || (trueStep === undefined && longest?.cells.length === cells.length)) break;
      cells.push(trueStep ?? steps[0]);
      longest = ungrouped.group(token, [...cells]) ?? longest;
    }
    return longest;
  }

  /** In random order. A line makes no sharp turn, which would be hard to follow on paper. */
  private stepsFrom(cells: readonly number[]): number[] {
    const { sheet, random } = this.ungrouped.context;
    const last = cells[cells.length - 1];
    const before = cells.at(-2);
    const isFree = (next: number): boolean => {
      if (this.isTaken[next] || cells.includes(next)) return false;
      if (before !== undefined && sheet.around(before).includes(next)) return false;
      const crossesItself = cells.some((cell, index) => index > 0 && cell + cells[index - 1] === last + next);
      return !this.isDiagonal(last, next) || !(crossesItself || this.crossed.has(last + next));
    };
    const steps = random.shuffled(sheet.within(last, 1).filter(isFree));
    if (random.chance(DIAGONAL)) return steps;
    return steps.sort((one, other) => Number(this.isDiagonal(last, one)) - Number(this.isDiagonal(last, other)));
  }
}

export function layLines(ungrouped: Ungrouped, tokens: readonly Token[]): Group[] {
  const lines = new Lines(ungrouped);
  for (const token of tokens) lines.lay(token, (COVER * ungrouped.context.sheet.size) / tokens.length);
  return lines.laid;
}
