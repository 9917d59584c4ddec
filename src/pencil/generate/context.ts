import type { Allowance } from '../../base/budget.ts';
import { Grid, type Size } from '../../base/grid.ts';
import { Random } from '../../base/random.ts';
import type { Difficulty, GeneratorContext } from '../../core/making.ts';
import type { PuzzleData, PuzzleType } from '../../core/puzzle-type.ts';
import { EMPTY, OPEN_PLACE, type Token } from '../../core/token.ts';
import type { Answer } from '../core/answer.ts';
import type { Texts } from '../core/board.ts';
import { ClueForms } from '../core/clue-forms.ts';
import { ClueSheet } from '../core/clue-sheet.ts';
import type { RuleSet } from '../core/rule-set.ts';
import { Slots } from '../core/slots.ts';
import type { Technique } from '../core/technique.ts';
import { limitsOf, techniqueNamed } from './lesson.ts';
import { requireSymmetricClues, twinOf, withImages } from './symmetry.ts';

const USUAL_DIFFICULTY = 'medium';

/** A puzzle in the making, with an answer that obeys it. */
export interface Candidate extends Texts {
  readonly answer: Answer;
  /** By slot: what is laid there, such as a wall, without what it says of the answer. A template's clues are whole. */
  readonly ground: readonly string[];
  /** Open slots that get no clue even where there is one to give. */
  readonly spared: ReadonlySet<number>;
  /** In a candidate that has been thinned: the only slots where clues that were taken out come back. */
  readonly window?: ReadonlySet<number> | undefined;
  /** If groups of cells have been laid for it: the context that has their slots. */
  readonly laidIn?: PencilContext;
}

export type Reopened = Candidate & { readonly window: ReadonlySet<number> };

/** How far a puzzle may depart from a layout. */
export interface Latitude {
  /** The most places of the layout that stay empty, together with the walls and the like that stand outside it. */
  readonly places: number;
  /** Clues may stand outside the layout. */
  readonly mayAdd: boolean;
}

export const EXACT: Latitude = { places: 0, mayAdd: false };

export const isAlike = (one: Texts, other: Texts): boolean =>
  one.clues.every((text, cell) => text === other.clues[cell] && one.regions?.[cell] === other.regions?.[cell]);

/** A rule knows how its own marks are found, and nothing of the other half of a hybrid. */
function usualDifficultyOf({ rules }: RuleSet): Difficulty {
  const layers = rules.flatMap(({ uses }) => uses);
  const leading = rules.find(
    ({ usualDifficulty, uses }) => usualDifficulty && layers.every((layer) => uses.includes(layer)),
  );
  return leading?.usualDifficulty ?? USUAL_DIFFICULTY;
}

/** One seed would otherwise plant one solution for every difficulty and for kindred types, and each would give away the rest. */
function ownRandom({ random, type, difficulty = USUAL_DIFFICULTY }: GeneratorContext): Random {
  const mixed = (sum: number, letter: string): number => (31 * sum + letter.charCodeAt(0)) % 2 ** 32;
  return new Random([...type.name, ...difficulty].reduce(mixed, random.below(2 ** 31)));
}

/** What stays the same while one puzzle is made: the rules, the request, and the places that may be filled. */
export class PencilContext {
  readonly ruleSet: RuleSet;
  readonly variant: PuzzleType['variant'];
  /** The template, with its open cells empty. */
  readonly sheet: ClueSheet;
  readonly forms: ClueForms;
  readonly difficulty: Difficulty;
  /** A technique that the path has to use. */
  readonly lesson: Technique | undefined;
  /** The cost of the dearest technique, and the length of the longest what-if, that the path may have. */
  readonly dearest: number;
  readonly reach: number;
  readonly random: Random;
  readonly allow: Allowance;
  /** The slots whose clues may be chosen, and those of them that are cells. */
  readonly open: readonly number[];
  readonly openCells: readonly number[];
  /** Whether some cell's region may be chosen. */
  readonly cutsRegions: boolean;
  /** Some clues can be taken out of their cells and leave nothing behind. */
  readonly hasLooseClues: boolean;
  /** If the template draws a layout with its open slots: those slots, each of which is to have a clue. */
  readonly layout: ReadonlySet<number>;
  readonly latitude: Latitude;
  /** The usual share of walls, islands and regions has not fitted the template, so any share is tried. */
  isCramped = false;
  /** The work that reasoning has done so far. It stands in for time, and is the same on every machine. */
  effort = 0;
  /** The tokens whose cages or lines are to be laid, since no template draws them. */
  readonly toLay: readonly Token[];
  private readonly puzzle: PuzzleData;
  private readonly openness: readonly boolean[];
  private readonly twins: readonly number[];

  constructor(ruleSet: RuleSet, request: GeneratorContext & Size, latitude = EXACT) {
    const { rows, columns, template = {}, keys, symmetry } = request;
    const grid = new Grid(rows, columns);
    const slots = new Slots(grid, ruleSet.tokensByBlock, template);
    this.twins = slots.all().map((slot) => twinOf(slots, slot, symmetry));
    const emptied = Object.entries(template).map(([name, block]) => [
      name,
      block.map((row) => row.map((text) => (text === OPEN_PLACE ? EMPTY : text))),
    ]);
    const needsRegions = ruleSet.keys.regions?.layout === 'grid' && ruleSet.keys.regions.required;
    const regions = template.regions?.flat() ?? (needsRegions ? grid.map(() => OPEN_PLACE) : undefined);
    const blocks = {
      ...Object.fromEntries(emptied),
      ...(regions && { regions: grid.toRows(withImages(grid, regions, this.twins)) }),
    };
    this.ruleSet = ruleSet;
    this.variant = request.type.variant;
    this.puzzle = { rows, columns, keys, blocks };
    this.sheet = new ClueSheet(ruleSet, this.puzzle);
    this.hasLooseClues = ruleSet.tokens.some(({ isSwitchable, solid }) => isSwitchable && !solid);
    this.random = ownRandom(request);
    this.allow = request.allow;
    this.latitude = latitude;
    this.forms = new ClueForms(this.sheet);
    this.difficulty = request.difficulty ?? usualDifficultyOf(ruleSet);
    this.lesson = request.needs === undefined ? undefined : techniqueNamed(request.needs, ruleSet, request.type.name);
    ({ dearest: this.dearest, reach: this.reach } = limitsOf(this.difficulty, this.lesson));

    // A template that draws some clues leaves out the blocks that are to have none.
    const hasClues = [...ruleSet.tokensByBlock.keys()].some((block) => block in template);
    const texts = slots.read(template, hasClues ? EMPTY : OPEN_PLACE);
    const usable = texts.filter((_, slot) => slots.tokensAt(slot).length > 0 && !slots.get(slot).isUnlisted);
    const places = usable.filter((text) => text === OPEN_PLACE).length;
    const isLayout = usable.includes(EMPTY) && 2 * places <= usable.length && places > 0;
    this.layout = new Set(slots.all().filter((slot) => isLayout && texts[slot] === OPEN_PLACE));
    if (latitude.mayAdd) {
      const drawnIn = new Set([...this.layout].map((slot) => slots.blockOf(slot)));
      for (const slot of slots.all())
        if (texts[slot] === EMPTY && drawnIn.has(slots.blockOf(slot))) texts[slot] = OPEN_PLACE;
    }
    // Groups are not on the board until they are drawn, so a template that leaves any choice leaves theirs too.
    const isUndrawn = ({ group, blocks: [block] = [] }: Token): boolean =>
      group !== undefined && !template[block]?.length && (places > 0 || !hasClues) && !isLayout;
    this.toLay = ruleSet.tokens.filter((token) => isUndrawn(token) && token.group?.shape !== 'pair');
    for (const slot of slots.all()) if (slots.tokensAt(slot).some(isUndrawn)) texts[slot] = OPEN_PLACE;
    // A slot across from one that must stay empty stays empty too.
    this.openness = texts.map((text, slot) => text === OPEN_PLACE && texts[this.twin(slot)] !== EMPTY);
    this.open = slots.all().filter((slot) => this.openness[slot]);
    this.openCells = this.open.filter((slot) => slot < grid.size);
    this.cutsRegions = this.sheet.texts.regions?.includes(OPEN_PLACE) ?? false;
    if (!regions) requireSymmetricClues(slots, texts, this.twins, isLayout);
  }

  /** The same with these blocks of groups, whose slots are open. Also gives the new number of each slot that this one has. */
  withGroups(groups: PuzzleData['blocks']): [PencilContext, renumbered: number[]] {
    const sheet = new ClueSheet(this.ruleSet, { ...this.puzzle, blocks: { ...this.puzzle.blocks, ...groups } });
    const { slots } = sheet;
    const renumbered = slots.all().filter((slot) => !(slots.blockOf(slot) in groups));
    const openness = slots.all().map(() => true);
    const twins = slots.all();
    renumbered.forEach((slot, old) => {
      openness[slot] = this.openness[old];
      twins[slot] = renumbered[this.twins[old]];
    });
    const open = slots.all().filter((slot) => openness[slot]);
    const changed = { sheet, forms: new ClueForms(sheet), open, openness, twins, toLay: [] };
    return [Object.assign(Object.create(PencilContext.prototype), this, changed), renumbered];
  }

  isOpen(slot: number): boolean {
    return this.openness[slot];
  }

  /** Whether the cell is in no region that the template draws. */
  isUncut(cell: number): boolean {
    return this.sheet.texts.regions?.[cell] === OPEN_PLACE;
  }

  /** The slot whose clue symmetry ties to this one's. Where there are regions, it ties those instead. */
  twin(slot: number): number {
    return this.sheet.texts.regions ? slot : this.twins[slot];
  }

  regionTwin(cell: number): number {
    return this.twins[cell];
  }

  /** A slot and its twin, if that is another. */
  pair(slot: number): number[] {
    return this.twin(slot) === slot ? [slot] : [slot, this.twin(slot)];
  }
}
