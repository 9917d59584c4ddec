// How the rules that need it prepare a board for a new solution.
import { InputError } from '../../base/errors.ts';
import { formatSize } from '../../base/grid.ts';
import { EMPTY } from '../../core/token.ts';
import type { Plot } from '../core/plot.ts';

/** Marks the cell of a liar until it has its number. */
export const LIAR = '?';

const NOBODY = -1;
const COUNTRIES = ['a', 'b', 'c', 'd'];
/** A board has a country for about so many cells along its side. */
const SIDE_PER_COUNTRY = 3;
const TRIES_FOR_LIARS = 50;

/** Areas that grow from their seeds without touching each other. */
class Growth {
  readonly owner: number[];
  private readonly plot: Plot;
  private readonly areas: number[][];

  constructor(plot: Plot, seeds: readonly number[][]) {
    this.plot = plot;
    this.areas = seeds.map((cells) => [...cells]);
    this.owner = plot.grid.map(() => NOBODY);
    for (const [area, cells] of seeds.entries()) for (const cell of cells) this.owner[cell] = area;
  }

  /** Adds a cell, beside the newest that has room, so that areas wind. Returns false if none can be added. */
  grow(area: number, isAllowed: (cell: number) => boolean = () => true): boolean {
    const { owner, plot } = this;
    plot.allow(0);
    const isFree = (cell: number): boolean =>
      owner[cell] === NOBODY &&
      plot.grid.around(cell).every((next) => owner[next] === NOBODY || owner[next] === area) &&
      isAllowed(cell);
    for (const from of this.areas[area].toReversed()) {
      const free = plot.grid.around(from).filter(isFree);
      if (free.length === 0) continue;
      const cell = free[plot.random.below(free.length)];
      owner[cell] = area;
      this.areas[area].push(cell);
      return true;
    }
    return false;
  }

  shadeTheRest(): void {
    this.plot.wishes.shaded = this.owner.map((area) => area === NOBODY);
  }
}

export function sketchIslands(plot: Plot): void {
  const { grid, ground, random } = plot;
  const seeds = grid.cells((cell) => ground[cell] === '?' || ground[cell][0] === '(');
  const growth = new Growth(
    plot,
    seeds.map((cell) => [cell]),
  );
  const sizes = seeds.map(() => 2 + random.below(5));
  for (let size = 1; size < 7; size++) for (const [area, most] of sizes.entries()) if (size < most) growth.grow(area);
  growth.shadeTheRest();
}

/** The countries of a template, or as many as the board has room for, which wind round each other before they fill what is left. */
export function growCountries(plot: Plot): void {
  const { grid, ground, open, twin } = plot;
  const lettersOf = (): string[] => [...new Set(ground.flatMap((text) => /^[a-z]/i.exec(text) ?? []))];
  let last: number | undefined;
  const isChosen = lettersOf().length >= 2 || plot.isCramped;
  const usual = Math.floor(Math.sqrt(grid.size) / SIDE_PER_COUNTRY) + plot.random.below(2);
  const wanted = isChosen ? 2 : Math.max(2, usual);
  for (const letter of COUNTRIES) {
    if (lettersOf().length >= wanted || lettersOf().includes(letter)) continue;
    const isFree = (cell: number): boolean => [cell, ...grid.around(cell)].every((near) => ground[near] === EMPTY);
    last = [twin(last ?? open[0]), ...open].find((cell) => open.includes(cell) && isFree(cell));
    if (last !== undefined) ground[last] = letter;
  }
  const seeds = lettersOf().map((letter) => grid.cells((cell) => ground[cell][0] === letter));
  const growth = new Growth(plot, seeds);
  const isThin = (cell: number): boolean =>
    grid.around(cell).filter((next) => growth.owner[next] !== NOBODY).length < 2;
  for (const isAllowed of [isThin, undefined]) {
    while (seeds.filter((_, area) => growth.grow(area, isAllowed)).length > 0);
  }
  growth.shadeTheRest();
}

/**
 * Picks a liar in each row and column. No number can be trusted until a line is down to its liar, so the liars are put
 * in an order, and each row starts with numbers only in the columns of those before it.
 */
export function layLiars({ grid, ground, open, random, twin, spared }: Plot): void {
  if (grid.rows !== grid.columns)
    throw new InputError(`a liar in each row and each column needs a square board, and not ${formatSize(grid)}`);
  const order = [...open];
  // A template's own number is taken for a liar only in a line that has no open cell left.
  const given = grid.cells((cell) => /^\d/.test(ground[cell]));
  const isOpen = new Set([...open, ...given]);
  for (let tries = 0; tries < TRIES_FOR_LIARS; tries++) {
    const rowRank = new Map<number, number>();
    const columnRank = new Map<number, number>();
    const liars: number[] = [];
    random.shuffle(given);
    for (const first of [...order, ...given]) {
      const rank = liars.length;
      for (const cell of [first, twin(first)]) {
        if (!isOpen.has(cell) || rowRank.has(grid.row(cell)) || columnRank.has(grid.column(cell))) break;
        rowRank.set(grid.row(cell), rank);
        columnRank.set(grid.column(cell), rank);
        liars.push(cell);
      }
    }
    random.shuffle(order);
    if (liars.length < grid.rows) continue;
    for (const cell of liars) ground[cell] = LIAR;
    for (const cell of open)
      if (Number(rowRank.get(grid.row(cell))) <= Number(columnRank.get(grid.column(cell)))) spared.add(cell);
    return;
  }
}
