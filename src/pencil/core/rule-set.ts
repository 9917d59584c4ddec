import { OutOfBudget } from '../../base/budget.ts';
import { InputError, messageOf, RuleError } from '../../base/errors.ts';
import type { Point } from '../../base/grid.ts';
import { boardKey, cellList, type GridKey, type Key, lineList } from '../../core/keys.ts';
import type { Mistake, Puzzle } from '../../core/puzzle-type.ts';
import { quoted, wordsFor } from '../../core/says.ts';
import { defineToken, spell, symbolToken, type Token } from '../../core/token.ts';
import type { Answer, Layer } from './answer.ts';
import { Board } from './board.ts';
import type { Layout } from './model.ts';
import type { Rule } from './rule.ts';
import { aboutSolidCells } from './words.ts';

const LAYER_ORDER: readonly Layer[] = ['loop', 'shaded', 'bulbs', 'numbers'];

const letter = defineToken({
  looks: 'A-Z',
  means: 'a letter',
  read: (text) => (/^[a-z]$/i.test(text) ? text : undefined),
});

/** Comes with a setter's solid clue. A generator lays these before there is an answer, and then writes the clues on them. */
const WALL: Token = {
  ...symbolToken('#', 'a blocked cell with no clue', { shape: 'block', tone: 'grey' }),
  solid: true,
  called: 'grey cells',
  scatter: { texts: ['#'], share: 0.11 },
};

const SHARED_KEYS: Readonly<Record<string, Key>> = {
  letters: { layout: 'grid', means: 'letters for the answer key', tokens: [letter] },
  marked: boardKey(lineList('lines for the answer key')),
  locked: boardKey(cellList('cells that must stay as they are')),
};

/** Comes with any solid cell. The model leaves such cells empty by itself, so there is nothing to constrain. */
const solidCellsStayEmpty = (says: Rule['says']): Rule => ({
  says,
  uses: [],
  constrain() {},
  check(answer, board, report) {
    const { loop, shaded, bulbs } = answer as Partial<Answer>;
    for (let cell = 0; cell < board.size; cell++) {
      if (!board.isSolid(cell)) continue;
      if (shaded?.[cell] || bulbs?.[cell] || (loop?.points === board && loop.visits(cell))) report([cell]);
    }
  },
});

/** The rules of one type, and what follows from them all: its tokens, its keys and the shape of its answer. */
export class RuleSet implements Layout {
  readonly rules: readonly Rule[];
  readonly layers: readonly Layer[];
  /** The layers that a solution shows. */
  readonly shown: readonly Layer[];
  readonly loopOn: 'cells' | 'corners';
  readonly tokens: readonly Token[];
  readonly keys: Readonly<Record<string, Key>>;

  constructor(rules: readonly Rule[]) {
    this.layers = LAYER_ORDER.filter((layer) => rules.some(({ uses }) => uses.includes(layer)));
    this.shown = this.layers.filter(
      (layer) => !rules.some(({ derives }) => derives?.hidden && derives.layer === layer),
    );
    if (this.layers.length === 0) throw new RuleError('no rule says what the solver draws: each uses: is empty');
    for (const [layer, needed] of [
      ['loop', 'singleLoop()'],
      ['numbers', 'sizedGroups()'],
    ] as const) {
      if (this.layers.includes(layer) && !rules.some(({ founds }) => founds === layer)) {
        throw new RuleError(`rules that use "${layer}" need ${needed} among them`);
      }
    }
    const places = new Set(rules.flatMap(({ loopOn }) => loopOn ?? []));
    if (places.size > 1)
      throw new RuleError('some rules need the loop on cells and some on corners; see singleLoop({ on })');
    this.loopOn = places.has('corners') ? 'corners' : 'cells';
    const declared = [...new Set(rules.flatMap(({ tokens }) => tokens ?? []))];
    const lacksWall =
      declared.some(({ solid, scatter, offers }) => solid && !scatter && !offers) && !spell(declared, WALL.looks);
    this.tokens = lacksWall ? [...declared, WALL] : declared;
    // Where two rules declare one key, the one that allows more tokens has its way.
    const own: Record<string, Key> = {};
    const breadth = (key?: Key): number => (key?.layout === 'grid' ? key.tokens.length : key ? 0 : -1);
    for (const [name, key] of rules.flatMap(({ keys }) => Object.entries(keys ?? {}))) {
      if (breadth(key) > breadth(own[name])) own[name] = key;
    }
    const grid: GridKey = { layout: 'grid', means: 'the clues', tokens: this.tokens, required: !own.regions };
    const { regions, ...others } = own;
    this.keys = {
      ...(regions && { regions }),
      ...((!regions || this.tokens.length > 0) && { grid }),
      ...others,
      ...SHARED_KEYS,
    };
    const hasSolid = Object.values(this.keys).some(
      (key) => key.layout === 'grid' && key.tokens.some(({ solid }) => solid),
    );
    if (hasSolid && this.layers.includes('numbers')) {
      throw new RuleError('sizedGroups() puts a number in every cell, so it cannot go with solid clues or holes');
    }
    this.rules = hasSolid ? [...rules, solidCellsStayEmpty((board) => aboutSolidCells(this, board))] : rules;
  }

  board(puzzle: Omit<Puzzle, 'type'>): Board {
    const values: Record<string, unknown> = Object.create(null);
    for (const [name, text] of Object.entries(puzzle.keys)) {
      const key = this.keys[name];
      if (key?.layout === 'value') values[name] = key.read(text, puzzle);
    }
    return new Board(puzzle, this.tokens, puzzle.blocks, values);
  }

  /** Fills in the hidden layers, and any others that the answer leaves out and that follow from the rest. */
  completed(given: Partial<Answer>, board: Board): Answer {
    const answer = { ...given };
    if (given.loop) answer.loop = given.loop.on(board);
    for (const { derives } of this.rules) {
      if (derives && (derives.hidden || !answer[derives.layer]))
        answer[derives.layer] = derives.from(answer as Answer, board);
    }
    return answer as Answer;
  }

  mistakes(answer: Answer, board: Board): Mistake<Point>[] {
    const mistakes: Mistake<Point>[] = [];
    this.each((rule) => {
      let says: string | undefined;
      rule.check(answer, board, (cells, problem) => {
        says ??= quoted(rule.says, board);
        mistakes.push({ rule: says, cells: cells.map((cell) => board.point(cell)), ...(problem && { problem }) });
      });
    });
    return mistakes;
  }

  /** Runs something of each rule, and names the rule if that fails. */
  each(run: (rule: Rule) => void): void {
    for (const rule of this.rules) {
      try {
        run(rule);
      } catch (error) {
        if (error instanceof OutOfBudget || error instanceof InputError) throw error;
        throw new RuleError(`the rule "${wordsFor(rule.says)}" failed: ${messageOf(error)}`, { cause: error });
      }
    }
  }
}
