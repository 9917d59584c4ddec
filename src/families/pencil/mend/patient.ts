import type { Allowance } from '../../../base/budget.ts';
import { formatPoint, type Point } from '../../../base/grid.ts';
import type { Answer } from '../../../rules/answer.ts';
import { HOLE } from '../../../rules/board.ts';
import { EMPTY, spell } from '../../../rules/token.ts';
import type { Change, Edit } from '../../making.ts';
import type { Sheet, Texts } from '../sheet.ts';
import { Vocabulary } from '../vocabulary.ts';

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
  /** Every text of `grid:`, those that the puzzle has first. */
  private readonly alphabet: readonly string[];

  constructor(sheet: Sheet, allow: Allowance) {
    [this.sheet, this.allow] = [sheet, allow];
    const vocabulary = new Vocabulary(sheet);
    this.vocabulary = vocabulary;
    this.locked = new Set(((sheet.keys.locked ?? []) as Point[]).map((point) => sheet.at(...point)));
    this.free = sheet.cells((cell) => this.isFree(cell));
    const all = sheet.ruleSet.tokens.flatMap((token) => vocabulary.alphabet(token));
    this.alphabet = [...new Set([EMPTY, ...sheet.texts.grid.filter((text) => all.includes(text)), ...all])];
  }

  isFree(cell: number): boolean {
    return !this.locked.has(cell);
  }

  /** Any other clue or none. Where there are regions, the cell may also join a neighbour, stand alone or be a hole. */
  patchesAt(cell: number, texts: Texts): Patch[] {
    if (!this.isFree(cell)) return [];
    const patches = this.alphabet.map((text): Patch => ({ block: 'grid', cell, text }));
    const { regions } = texts;
    const key = this.sheet.ruleSet.keys.regions;
    if (regions && key.layout === 'grid') {
      const around = this.sheet.around(cell).map((next) => regions[next]);
      const unused = [...'zyxwvutsrq'].find((name) => !around.includes(name) && name !== regions[cell]);
      const isAlone = regions[cell] !== HOLE && !around.includes(regions[cell]);
      const names = [...around.filter((name) => name !== HOLE), ...(isAlone || !unused ? [] : [unused])];
      if (spell(key.tokens, HOLE) !== undefined) names.push(HOLE);
      for (const text of new Set(names)) patches.push({ block: 'regions', cell, text });
    }
    return patches.filter(({ block, text }) => texts[block]?.[cell] !== text);
  }

  /** The strongest clues that are true of an answer, in these cells. */
  patchesFor(answer: Answer, texts: Texts, cells: readonly number[] = this.free): Patch[] {
    const { sheet, vocabulary } = this;
    const { grid } = texts;
    const ground = sheet.board({ ...texts, grid: grid.map((text) => vocabulary.keptGround(text)) });
    return cells.flatMap((cell) =>
      vocabulary
        .offers(cell, answer, ground, texts)
        .flat()
        .flatMap((text): Patch | [] =>
          text === grid[cell] || !this.isFree(cell) ? [] : { block: 'grid', cell, text },
        ),
    );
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
