import { OutOfBudget } from '../../base/budget.ts';
import { InputError, messageOf, RuleError } from '../../base/errors.ts';
import { DIRECTIONS, type Grid, type Point, type Size } from '../../base/grid.ts';
import { flattened } from '../../base/lists.ts';
import type { Key } from '../../core/keys.ts';
import type { Mistake, PuzzleData } from '../../core/puzzle-type.ts';
import { quoted, wordsFor } from '../../core/says.ts';
import { spell, symbolToken, type Token } from '../../core/token.ts';
import { cellPlace, type Mark, type Place } from '../../picture/picture.ts';
import type { Answer, LayerName, Where } from './answer.ts';
import { Board } from './board.ts';
import { keysOfRules } from './clue-keys.ts';
import type { Layer } from './layer.ts';
import { cellAt, indexOfStep, namePlaces, siteOf } from './places.ts';
import type { Rule } from './rule.ts';
import { Slots, tokensByBlock } from './slots.ts';
import type { Value } from './value.ts';
import { aboutSolidCells } from './words.ts';

/** For the name of each layer: the layer, unless a rule has to bring it. */
export type LayerTable = Readonly<Record<LayerName, Layer | undefined>>;

/** By the name of a layer, the value at each of its places. */
export type Filling = Record<string, readonly (Value | undefined)[] | undefined>;

/** A rule that is broken, and where. */
export interface Breach {
  readonly rule: Rule;
  readonly where: readonly Where[];
  readonly problem?: string;
}

/** Comes with a setter's solid clue. A generator lays these before there is an answer, and then writes the clues on them. */
const WALL: Token = {
  ...symbolToken('#', 'a blocked cell with no clue', { shape: 'block', tone: 'grey' }),
  solid: true,
  called: 'grey cells',
  scatter: { texts: ['#'], share: 0.11 },
};

/** Comes with any solid cell. Layers leave such cells empty by themselves, so there is nothing to constrain. */
function solidCellsStayEmpty(layers: readonly Layer[], keys: Readonly<Record<string, Key>>): Rule {
  const isDrawnOn = (layer: Layer, answer: Answer, board: Board, cell: number): boolean => {
    const { places } = layer;
    if (places.points !== 'cells') return false;
    const indices = places.site === 'cell' ? [cell] : DIRECTIONS.map((way) => indexOfStep(board, cell, way));
    return indices.some((index) => {
      if (index === undefined) return false;
      const settled = layer.settled(board, index);
      return settled !== undefined && (layer.valueIn(answer, index) ?? settled) !== settled;
    });
  };
  return {
    says: (board) => aboutSolidCells(layers, keys, board),
    uses: [],
    constrain() {},
    check(answer, board, report) {
      for (let cell = 0; cell < board.size; cell++) {
        if (board.isSolid(cell) && layers.some((layer) => isDrawnOn(layer, answer, board, cell))) report([cell]);
      }
    },
  };
}

/** The layers that some rules use. The rules must be such as can go together. */
export function layersOf(rules: readonly Rule[], table: LayerTable): Layer[] {
  const used = Object.entries(table).filter(([name]) => rules.some(({ uses }) => uses.includes(name as LayerName)));
  return used.map(([name, usual]) => rules.find(({ owns }) => owns?.name === name)?.owns ?? (usual as Layer));
}

/** An answer knows its rules, so that a check which is derived from constraints can make the same literals. */
const RULE_SET = Symbol('rule set');
export const ruleSetOf = (answer: Answer): RuleSet => Reflect.get(answer, RULE_SET);

/** The rules of one type, and what follows from them all: its tokens, its keys and the shape of its answer. */
export class RuleSet {
  readonly rules: readonly Rule[];
  readonly layers: readonly Layer[];
  /** The layers that a solution shows. */
  readonly shown: readonly Layer[];
  /** The names of all layers, in use or not. */
  readonly layerNames: readonly string[];
  readonly linesOn: Board['linesOn'];
  readonly tokens: readonly Token[];
  readonly tokensByBlock: ReadonlyMap<string, readonly Token[]>;
  readonly keys: Readonly<Record<string, Key>>;
  /** None of its rules is a setter's own. */
  readonly isFromCatalogue: boolean;
  private readonly table: LayerTable;

  constructor(rules: readonly Rule[], table: LayerTable, isFromCatalogue = false) {
    this.isFromCatalogue = isFromCatalogue;
    this.table = table;
    this.layers = layersOf(rules, table);
    this.shown = this.layers.filter(
      ({ name }) => !rules.some(({ derives }) => derives?.hidden && derives.layer === name),
    );
    this.linesOn = this.layers.find(({ places }) => places.site === 'side')?.places.points ?? 'cells';
    this.layerNames = Object.keys(table);

    const declared = [...new Set(rules.flatMap(({ tokens }) => tokens ?? []))];
    const lacksWall =
      declared.some(({ solid, scatter, offers, weaker }) => solid && !scatter && !offers && !weaker) &&
      !spell(declared, WALL.looks);
    this.tokens = lacksWall ? [...declared, WALL] : declared;
    this.tokensByBlock = tokensByBlock(this.tokens);
    this.keys = keysOfRules(rules, this.tokensByBlock);

    const hasSolid = Object.values(this.keys).some(
      (key) => key.layout === 'grid' && key.tokens.some(({ solid }) => solid),
    );
    this.rules = hasSolid ? [...rules, solidCellsStayEmpty(this.layers, this.keys)] : rules;
  }

  without(dropped: Rule): RuleSet {
    const rules = this.rules.filter((rule) => rule !== dropped && (rule.uses.length > 0 || rule.name));
    return new RuleSet(rules, this.table);
  }

  ownerOf(layer: Layer): Rule | undefined {
    return this.rules.find(({ owns }) => owns === layer);
  }

  /** The rule by which a layer follows from the others. */
  deriverOf({ name }: Layer): Rule['derives'] {
    return this.rules.find(({ derives }) => derives?.layer === name)?.derives;
  }

  /** The regions that are drawn on a puzzle which names none. */
  usualRegions(size: Size): readonly string[] | undefined {
    return this.rules.find(({ usualRegions }) => usualRegions)?.usualRegions?.(size);
  }

  /** What the rules themselves draw on a board, such as its diagonals. */
  printedOn(size: Size): Mark[] {
    return this.rules.flatMap((rule) => rule.marks?.(size) ?? []);
  }

  board(puzzle: PuzzleData): Board {
    const values: Record<string, unknown> = Object.create(null);
    for (const [name, text] of Object.entries(puzzle.keys)) {
      const key = this.keys[name];
      if (key?.layout === 'value') values[name] = key.read(text, puzzle);
    }
    for (const { presets } of this.rules) Object.assign(values, presets);
    const { blocks } = puzzle;
    const slots = new Slots(puzzle, this.tokensByBlock, blocks);
    return new Board(
      slots,
      { clues: slots.read(blocks), regions: blocks.regions && flattened(blocks.regions) },
      blocks,
      values,
      this.linesOn,
    );
  }

  /** The layers that have values, and no others. */
  filled(filling: Filling, board: Board): Partial<Answer> {
    const answer: Record<string, unknown> = { [RULE_SET]: this };
    for (const layer of this.layers) {
      const values = filling[layer.name];
      if (values) answer[layer.name] = layer.fill(board, values);
    }
    return answer;
  }

  /** Fills in the hidden layers, and any others that the filling leaves out and that follow from the rest. */
  answer(filling: Filling, board: Board): Answer {
    return this.derived(this.filled(filling, board), board);
  }

  /** The same answer on a board of its size with other clues. The hidden layers are worked out anew. */
  moved(answer: Answer, board: Board): Answer {
    const copy: Record<string, unknown> = { ...answer };
    for (const layer of this.shown) if (layer.rebound) copy[layer.name] = layer.rebound(answer, board);
    return this.derived(copy, board);
  }

  breaches(answer: Answer, board: Board): Breach[] {
    const breaches: Breach[] = [];
    this.each((rule) => rule.check(answer, board, (where, problem) => breaches.push({ rule, where, problem })));
    return breaches;
  }

  /** What is wrong with a board, whatever its answer. */
  boardBreaches(board: Board): Breach[] {
    const breaches: Breach[] = [];
    this.each((rule) => rule.checkBoard?.(board, (where, problem) => breaches.push({ rule, where, problem })));
    return breaches;
  }

  mistakes(answer: Answer, board: Board): Mistake<Point>[] {
    return this.breaches(answer, board).map((breach) => asMistake(breach, board));
  }

  /** How many values a layer with too many has to tell apart, for a formula to have this answer. */
  detailOf(answer: Answer, board: Board): number {
    return Math.max(...this.layers.map((layer) => layer.detailOf?.(answer, board) ?? 0));
  }

  /** Runs something of each rule, and names the rule if that fails. */
  each(run: (rule: Rule, index: number) => void): void {
    this.rules.forEach((rule, index) => {
      try {
        run(rule, index);
      } catch (error) {
        if (error instanceof OutOfBudget || error instanceof InputError) throw error;
        throw new RuleError(`the rule "${wordsFor(rule.says)}" failed: ${messageOf(error)}`, { cause: error });
      }
    });
  }

  private derived(answer: Record<string, unknown>, board: Board): Answer {
    for (const layer of this.layers) {
      const derives = this.deriverOf(layer);
      if (derives && (derives.hidden || !answer[layer.name]))
        answer[layer.name] = layer.fill(board, derives.from(answer as unknown as Answer, board));
    }
    return answer as unknown as Answer;
  }
}

export function placeOf(where: Where, board: Grid): Place {
  if (typeof where === 'number') return cellPlace(board.point(where));
  return 'place' in where ? where.place : where;
}

export function asMistake({ rule, where, problem }: Breach, board: Board): Mistake<Point> {
  const places = where.map((item) => placeOf(item, board));
  const cells = [...new Set(places.map((place) => cellAt(place, board)))].map((cell) => board.point(cell));
  const isBeyondCells = places.some((place) => siteOf(place, board) !== 'cell');
  const beyond = isBeyondCells && { places, where: namePlaces(places, board) };
  return { rule: quoted(rule.says, board), cells, ...beyond, ...(problem && { problem }) };
}
