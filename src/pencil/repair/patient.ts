import type { Allowance } from '../../base/budget.ts';
import { formatPoint, type Point } from '../../base/grid.ts';
import type { Change, Edit } from '../../core/making.ts';
import { EMPTY, spell } from '../../core/token.ts';
import type { Answer } from '../core/answer.ts';
import { HOLE } from '../core/board.ts';
import { Vocabulary } from '../core/clue-forms.ts';
import type { Sheet, Texts } from '../core/sheet.ts';
import { regionNamer } from '../edit/region-names.ts';

/** One more than a cell and its neighbours can have. */
const SPARE_NAMES = 6;

/** A new text for one cell. */
export interface Patch {
  readonly block: 'grid' | 'regions';
  readonly cell: number;
  readonly text: string;
}

export function patched(texts: Texts, patches: readonly Patch[]): Texts {
  const copy = { grid: [...texts.grid], regions: texts.regions && [...texts.regions] };
  for (const { block, cell, text } of patches) copy[block]?.splice(cell, 1, text);
  return copy;
}

/** A flawed puzzle, and the changes that may be made to it. */
export class Patient {
  readonly sheet: Sheet;
  readonly vocabulary: Vocabulary;
  readonly allow: Allowance;
  /** The cells that are not locked. */
  readonly free: readonly number[];
  private readonly locked: ReadonlySet<number | undefined>;
  /** The cells of regions that are locked all over, which no cell may join. */
  private readonly sealed: ReadonlySet<number>;
  /** Names for new regions, which the setter has not used. */
  private readonly spareNames: readonly string[];
  /** Every text of `grid:`, those that the puzzle has first. */
  readonly alphabet: readonly string[];

  constructor(sheet: Sheet, allow: Allowance) {
    [this.sheet, this.allow] = [sheet, allow];
    const vocabulary = new Vocabulary(sheet);
    this.vocabulary = vocabulary;
    this.locked = new Set(((sheet.keys.locked ?? []) as Point[]).map((point) => sheet.at(...point)));
    this.free = sheet.cells((cell) => this.isFree(cell));
    const regions = sheet.texts.regions ? sheet.board().regions : [];
    this.sealed = new Set(regions.filter((cells) => !cells.some((cell) => this.isFree(cell))).flat());
    this.spareNames = Array.from({ length: SPARE_NAMES }, regionNamer(sheet.texts.regions ?? []));
    const all = sheet.ruleSet.tokens.flatMap((token) => vocabulary.alphabet(token));
    this.alphabet = [...new Set([EMPTY, ...sheet.texts.grid.filter((text) => all.includes(text)), ...all])];
  }

  isFree(cell: number): boolean {
    return !this.locked.has(cell);
  }

  /** Any other clue or none, and any change of the cell's region. */
  patchesAt(cell: number, texts: Texts): Patch[] {
    if (!this.isFree(cell)) return [];
    const others = this.alphabet.filter((text) => text !== texts.grid[cell]);
    return [...others.map((text): Patch => ({ block: 'grid', cell, text })), ...this.regionPatchesAt(cell, texts)];
  }

  /** A free cell may join a neighbour, stand alone or be a hole. */
  regionPatchesAt(cell: number, { regions }: Texts): Patch[] {
    const key = this.sheet.ruleSet.keys.regions;
    if (!regions || key.layout !== 'grid') return [];
    const neighbours = this.sheet.around(cell);
    const around = neighbours.map((next) => regions[next]);
    const closed = [HOLE, ...neighbours.filter((next) => this.sealed.has(next)).map((next) => regions[next])];
    const names = new Set(around.filter((name) => !closed.includes(name)));
    const unused = this.spareNames.find((name) => !around.includes(name) && name !== regions[cell]);
    const isAlone = regions[cell] !== HOLE && !around.includes(regions[cell]);
    if (unused && !isAlone) names.add(unused);
    if (spell(key.tokens, HOLE) !== undefined) names.add(HOLE);
    names.delete(regions[cell]);
    return [...names].map((text) => ({ block: 'regions', cell, text }));
  }

  /** The strongest clues that are true of an answer, in these cells. */
  patchesFor(answer: Answer, texts: Texts, cells: readonly number[] = this.free): Patch[] {
    const { sheet, vocabulary } = this;
    const { grid } = texts;
    const ground = sheet.board({ ...texts, grid: grid.map((text) => vocabulary.keptGround(text)) });
    return cells.flatMap((cell) => {
      this.allow(0);
      const offers = this.isFree(cell) ? vocabulary.offers(cell, answer, ground, texts).flat() : [];
      return offers.filter((text) => text !== grid[cell]).map((text): Patch => ({ block: 'grid', cell, text }));
    });
  }

  /** The patches that lead from the puzzle to these texts. */
  patchesTo(texts: Texts): Patch[] {
    return (['regions', 'grid'] as const).flatMap((block) =>
      (texts[block] ?? []).flatMap((text, cell) =>
        text === this.sheet.texts[block]?.[cell] ? [] : { block, cell, text },
      ),
    );
  }

  asChange({ block, cell, text }: Patch): Change {
    const [row, column] = this.sheet.point(cell);
    const name = `${block === 'regions' ? 'the region of ' : ''}${formatPoint([row, column])}`;
    return { block, row, column, name, from: this.sheet.texts[block]?.[cell] ?? EMPTY, to: text };
  }

  edits(): Edit[] {
    return this.free.flatMap((cell) =>
      (['regions', 'grid'] as const).flatMap((block) => {
        const patches = this.patchesAt(cell, this.sheet.texts).filter((patch) => patch.block === block);
        if (patches.length === 0) return [];
        const { row, column, name, from } = this.asChange(patches[0]);
        return { block, row, column, name, values: [from, ...patches.map(({ text }) => text)] };
      }),
    );
  }
}
