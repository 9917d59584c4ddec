import type { Allowance } from '../../base/budget.ts';
import { Grid } from '../../base/grid.ts';
import { Random } from '../../base/random.ts';
import { type Brief, type Difficulty, orbit } from '../../core/making.ts';
import { EMPTY, OPEN_PLACE } from '../../core/token.ts';
import type { Answer } from '../core/answer.ts';
import { Vocabulary } from '../core/clue-forms.ts';
import type { RuleSet } from '../core/rule-set.ts';
import { Sheet, type Texts } from '../core/sheet.ts';
import { requireSymmetricClues, withImages } from './symmetry.ts';

const USUAL_SIDE = 10;
const USUAL_DIFFICULTY = 'medium';

/** A puzzle in the making, with an answer that obeys it. */
export interface Draft extends Texts {
  readonly answer: Answer;
  /** By cell: what is laid there, such as a wall, without what it says of the answer. A template's clues are whole. */
  readonly ground: readonly string[];
  /** Open cells that get no clue even where there is one to give. */
  readonly spared: ReadonlySet<number>;
  /** In a draft that has been thinned: the only cells where clues that were taken out come back. */
  readonly window?: ReadonlySet<number> | undefined;
}

export const isAlike = (one: Texts, other: Texts): boolean =>
  one.grid.every((text, cell) => text === other.grid[cell] && one.regions?.[cell] === other.regions?.[cell]);

/** One seed would otherwise plant one solution for every difficulty and for kindred types, and each would give away the rest. */
function ownRandom({ random, type, difficulty = USUAL_DIFFICULTY }: Brief): Random {
  const mixed = (sum: number, letter: string): number => (31 * sum + letter.charCodeAt(0)) % 2 ** 32;
  return new Random([...type.name, ...difficulty].reduce(mixed, random.below(2 ** 31)));
}

/** What stays the same while one puzzle is made: the rules, the order, and the places that may be filled. */
export class Workpiece {
  readonly ruleSet: RuleSet;
  /** The template, with its open cells empty. */
  readonly sheet: Sheet;
  readonly vocabulary: Vocabulary;
  readonly difficulty: Difficulty;
  readonly random: Random;
  readonly allow: Allowance;
  /** The cells whose clues may be chosen. */
  readonly open: readonly number[];
  /** Whether some cell's region may be chosen. */
  readonly cutsRegions: boolean;
  /** Every open cell is to have a clue, since the template draws a layout with them. */
  isLayout: boolean;
  /** The usual share of walls, islands and regions has not fitted the template, so any share is tried. */
  isCramped = false;
  private readonly openness: readonly boolean[];
  private readonly twins: readonly number[];

  constructor(ruleSet: RuleSet, brief: Brief) {
    const { rows = USUAL_SIDE, columns = USUAL_SIDE, template, keys, symmetry } = brief;
    const filled = (text: string): string[][] => Array.from({ length: rows }, () => Array(columns).fill(text));
    const grid = template?.grid ?? filled(ruleSet.tokens.length > 0 ? OPEN_PLACE : EMPTY);
    const emptied = (block: typeof grid): string[][] =>
      block.map((row) => row.map((text) => (text === OPEN_PLACE ? EMPTY : text)));
    const cells = new Grid(rows, columns);
    this.twins = cells.map((cell) => {
      const [row, column] = orbit(...cells.point(cell), cells, symmetry).at(-1) ?? [0, 0];
      return row * columns + column;
    });
    const regions = ruleSet.keys.regions && (template?.regions ?? filled(OPEN_PLACE));
    const blocks = {
      ...Object.fromEntries(Object.entries(template ?? {}).map(([name, block]) => [name, emptied(block)])),
      grid: emptied(grid),
      ...(regions && { regions: cells.toRows(withImages(cells, regions.flat(), this.twins)) }),
    };
    const sheet = new Sheet(ruleSet, { rows, columns, keys, blocks });
    [this.ruleSet, this.sheet, this.random, this.allow] = [ruleSet, sheet, ownRandom(brief), brief.allow];
    this.vocabulary = new Vocabulary(sheet);
    this.difficulty = brief.difficulty ?? USUAL_DIFFICULTY;
    const texts = grid.flat();
    // A cell across from one that must stay empty stays empty too.
    this.openness = sheet.map((cell) => texts[cell] === OPEN_PLACE && texts[this.twin(cell)] !== EMPTY);
    this.open = sheet.cells((cell) => this.openness[cell]);
    this.cutsRegions = sheet.texts.regions?.includes(OPEN_PLACE) ?? false;
    const places = texts.filter((text) => text === OPEN_PLACE).length;
    this.isLayout = texts.includes(EMPTY) && 2 * places <= sheet.size && places > 0;
    if (!regions) requireSymmetricClues(sheet, texts, this.twins, this.isLayout);
  }

  isOpen(cell: number): boolean {
    return this.openness[cell];
  }

  /** Whether the cell is in no region that the template draws. */
  isUncut(cell: number): boolean {
    return this.sheet.texts.regions?.[cell] === OPEN_PLACE;
  }

  /** The cell whose clue symmetry ties to this one's. Where there are regions, it ties those instead. */
  twin(cell: number): number {
    return this.ruleSet.keys.regions ? cell : this.twins[cell];
  }

  regionTwin(cell: number): number {
    return this.twins[cell];
  }

  /** A cell and its twin, if that is another. */
  pair(cell: number): number[] {
    return this.twin(cell) === cell ? [cell] : [cell, this.twin(cell)];
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.random.below(items.length)];
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const copy = [...items];
    this.random.shuffle(copy);
    return copy;
  }

  chance(percent: number): boolean {
    return this.random.below(100) < percent;
  }
}
