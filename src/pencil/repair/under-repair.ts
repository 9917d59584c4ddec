import type { Allowance } from '../../base/budget.ts';
import type { Point } from '../../base/grid.ts';
import type { Change } from '../../core/making.ts';
import { EMPTY, spell } from '../../core/token.ts';
import type { Answer } from '../core/answer.ts';
import { HOLE, type Texts } from '../core/board.ts';
import { ClueForms } from '../core/clue-forms.ts';
import type { ClueSheet } from '../core/clue-sheet.ts';
import { rowOfGroup } from '../core/group-slots.ts';
import { cellAt, cellsAt, siteOf } from '../core/places.ts';
import { regionNamer } from '../core/region-names.ts';
import { misshapenRegions, wantsRectangles } from '../core/region-shapes.ts';

/** One more than a cell and its neighbours can have. */
const SPARE_NAMES = 6;

/** A new text for one slot. */
export interface Patch {
  readonly block: 'clues' | 'regions';
  readonly slot: number;
  readonly text: string;
}

export function patched(texts: Texts, patches: readonly Patch[]): Texts {
  const copy = { clues: [...texts.clues], regions: texts.regions && [...texts.regions] };
  for (const { block, slot, text } of patches) copy[block]?.splice(slot, 1, text);
  return copy;
}

/** A flawed puzzle, and the changes that may be made to it. */
export class PuzzleUnderRepair {
  readonly sheet: ClueSheet;
  readonly forms: ClueForms;
  readonly allow: Allowance;
  /** The slots that are not locked. */
  readonly free: readonly number[];
  private readonly locked: ReadonlySet<number | undefined>;
  /** The cells of regions that are locked all over, which no cell may join. */
  private readonly sealed: ReadonlySet<number>;
  /** The cells, as text, of each region that is not of the customary shape. */
  private readonly misshapen: ReadonlySet<string>;
  /** Names for new regions, which the setter has not used. */
  private readonly spareNames: readonly string[];
  /** By block: every text that may stand there, those that the puzzle has first. */
  private readonly alphabets = new Map<string, readonly string[]>();

  constructor(sheet: ClueSheet, allow: Allowance) {
    const { slots, texts } = sheet;
    this.sheet = sheet;
    this.allow = allow;
    this.forms = new ClueForms(sheet);
    this.locked = new Set(((sheet.keys.locked ?? []) as Point[]).map((point) => sheet.at(...point)));
    this.free = slots.all().filter((slot) => this.isFree(slot));
    const regions = texts.regions ? sheet.board().regions : [];
    this.sealed = new Set(regions.filter((cells) => !cells.some((cell) => this.isFree(cell))).flat());
    this.misshapen = new Set(misshapenRegions(sheet.ruleSet, sheet.board()).map(String));
    this.spareNames = Array.from({ length: SPARE_NAMES }, regionNamer(texts.regions ?? []));
    for (const slot of slots.firstOfEachBlock()) {
      const all = slots.tokensAt(slot).flatMap((token) => this.forms.alphabet(token));
      const written = texts.clues.filter((text) => all.includes(text));
      const blank = slots.tokensAt(slot).some(({ fillsBoard }) => fillsBoard) ? [] : [EMPTY];
      this.alphabets.set(slots.blockOf(slot), [...new Set([...blank, ...written, ...all])]);
    }
  }

  alphabetAt(slot: number): readonly string[] {
    return this.alphabets.get(this.sheet.slots.blockOf(slot)) ?? [];
  }

  /** Whether some texts make a board that its type allows. */
  isWellFormed(texts: Texts): boolean {
    const { sheet } = this;
    return sheet.ruleSet.boardBreaches(sheet.board(texts)).length === 0 && this.keepsShapes(texts);
  }

  /** Whether each region that is not of the customary shape is the setter's own, as it was. */
  keepsShapes(texts: Texts): boolean {
    const { sheet } = this;
    if (!wantsRectangles(sheet.ruleSet)) return true;
    return misshapenRegions(sheet.ruleSet, sheet.board(texts)).every((cells) => this.misshapen.has(String(cells)));
  }

  /** A locked cell keeps every clue that touches it: on its sides and corners, in the margin beside it, and on its group. */
  isFree(slot: number): boolean {
    const { sheet, locked } = this;
    if (slot < sheet.size || locked.size === 0) return !locked.has(slot);
    const { place, group } = sheet.slots.get(slot);
    const cells = group ?? (siteOf(place, sheet) === 'margin' ? [cellAt(place, sheet)] : cellsAt(place, sheet));
    return !cells.some((cell) => locked.has(cell));
  }

  /** Whether it writes a kind of clue that setters use only where the others are not enough. */
  isLastResort({ block, slot, text }: Patch): boolean {
    return block === 'clues' && this.sheet.slots.readings(slot, text).some(([token]) => token.isLastResort);
  }

  /** Any other clue or none, and any change of a cell's region. */
  patchesAt(slot: number, texts: Texts): Patch[] {
    if (!this.isFree(slot)) return [];
    const others = this.alphabetAt(slot).filter((text) => text !== texts.clues[slot]);
    return [...others.map((text): Patch => ({ block: 'clues', slot, text })), ...this.regionPatchesAt(slot, texts)];
  }

  /** A free cell may join a neighbour, stand alone or be a hole. */
  regionPatchesAt(slot: number, { regions }: Texts): Patch[] {
    const key = this.sheet.ruleSet.keys.regions;
    if (!regions || slot >= this.sheet.size || key.layout !== 'grid') return [];
    const neighbours = this.sheet.around(slot);
    const around = neighbours.map((next) => regions[next]);
    const closed = [HOLE, ...neighbours.filter((next) => this.sealed.has(next)).map((next) => regions[next])];
    const names = new Set(around.filter((name) => !closed.includes(name)));
    const unused = this.spareNames.find((name) => !around.includes(name) && name !== regions[slot]);
    const isAlone = regions[slot] !== HOLE && !around.includes(regions[slot]);
    if (unused && !isAlone) names.add(unused);
    if (spell(key.tokens, HOLE) !== undefined) names.add(HOLE);
    names.delete(regions[slot]);
    return [...names].map((text) => ({ block: 'regions', slot, text }));
  }

  /** The strongest clues that are true of an answer, in these cells. */
  patchesFor(answer: Answer, texts: Texts, cells: readonly number[] = this.free): Patch[] {
    const { sheet, forms } = this;
    const { clues } = texts;
    const ground = sheet.board({ ...texts, clues: clues.map((text, slot) => forms.keptGround(slot, text)) });
    return cells.flatMap((slot) => {
      this.allow(0);
      const offers = this.isFree(slot) ? forms.offers(slot, answer, ground, texts).flat() : [];
      return offers.filter((text) => text !== clues[slot]).map((text): Patch => ({ block: 'clues', slot, text }));
    });
  }

  /** The patches that lead from the puzzle to these texts. */
  patchesTo(texts: Texts): Patch[] {
    return (['regions', 'clues'] as const).flatMap((block) =>
      (texts[block] ?? []).flatMap((text, slot) =>
        text === this.sheet.texts[block]?.[slot] ? [] : { block, slot, text },
      ),
    );
  }

  asChange({ block, slot, text }: Patch): Change {
    const { slots, texts } = this.sheet;
    const { row, column, group, isUnlisted } = slots.get(slot);
    const from = texts[block]?.[slot] ?? EMPTY;
    if (block === 'regions') return { block, row, column, name: `the region of ${slots.name(slot)}`, from, to: text };
    const change = { block: slots.blockOf(slot), row, column, name: slots.name(slot), from, to: text };
    const [token] = slots.tokensAt(slot);
    if (!group || !token.group) return change;
    // A group comes and goes with its whole row.
    const rowWith = (clue: string): string => rowOfGroup(token, clue, group, this.sheet).join(' ');
    if (isUnlisted) return { ...change, from: '', to: rowWith(text) };
    return text === EMPTY ? { ...change, from: rowWith(from), to: '' } : change;
  }
}
