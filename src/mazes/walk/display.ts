// What a player is told and shown of the walker's hidden state.
import { Heading } from '../../base/heading.ts';
import type { Counter } from '../../core/play/game.ts';
import { capitalised } from '../../core/says.ts';
import type { Figure, Mark, MarkOf } from '../../picture/picture.ts';
import type { Solid } from '../../picture/solid.ts';
import { Cast } from '../../picture/vector/cast.ts';
import { COLOURED } from '../../picture/vector/theme.ts';
import type { Maze } from '../shared/board/maze.ts';
import { drawMaze } from '../shared/picture.ts';
import { type Looks, wayInWords } from '../shared/words.ts';
import { namesOfPieces, pieceFields } from './pieces.ts';
import { memoriesInWords, type State, type WalkRule } from './rule.ts';

/** How a type shows its walker, where the words of `show` are too little. */
export interface Display<Own, Board> {
  /** In place of the rule's `show`, where that names things as the file does. */
  show?(state: Own, maze: Board, looks: Looks): string;
  facts?(state: Own, maze: Board): readonly string[];
  counters?(state: Own, maze: Board, looks: Looks): readonly Counter[];
  /** Small figures beside the walker. */
  figures?(state: Own): readonly Figure[];
  /** The colours at the corners of the walker's triangle. */
  corners?(state: Own): readonly string[];
  solid?(state: Own, maze: Board, trail: readonly number[]): Solid;
  /** One of several starts, in words that follow "Start". */
  start?(state: Own, maze: Board): string;
}

function looksOf(maze: Maze): Looks {
  const cast = new Cast(drawMaze(maze).marks, COLOURED);
  return {
    colour: (name) => cast.colourInWords(name),
    symbol: (name) => `the ${cast.symbolInWords(name) ?? `symbol ${name}`}`,
  };
}

function valueInWords(value: unknown): string {
  if (value instanceof Heading) return wayInWords(value);
  return typeof value === 'object' ? JSON.stringify(value) : String(value ?? 'none');
}

/** A hidden choice may leave several states open, so each method takes them all. */
export class StateDisplay {
  private readonly rule: WalkRule;
  private readonly maze: Maze;
  private readonly display: Display<State, Maze>;
  private readonly looks: Looks;

  constructor(rule: WalkRule, maze: Maze, display: Display<State, Maze>) {
    this.rule = rule;
    this.maze = maze;
    this.display = display;
    this.looks = looksOf(maze);
  }

  facts(states: readonly State[]): string[] {
    const told = states.map((state) => [
      ...(this.display.facts?.(state, this.maze) ?? this.shown(state) ?? this.fields(state)),
      ...memoriesInWords(this.rule, state, this.maze, this.looks),
    ]);
    const alternatives = (index: number): string =>
      [...new Set(told.map((facts) => facts[index]))].filter(Boolean).join(', or ');
    return [...new Set(told[0]?.map((_, index) => alternatives(index)))].filter(Boolean).map(capitalised);
  }

  /** What of the state may explain a refusal. */
  reminders([state, other]: readonly State[]): string[] {
    if (!state || other) return [];
    const words = [...(this.shown(state) ?? []), ...memoriesInWords(this.rule, state, this.maze, this.looks)];
    return [...new Set(words)].filter(Boolean);
  }

  counters([state]: readonly State[]): readonly Counter[] | undefined {
    return state && this.display.counters?.(state, this.maze, this.looks);
  }

  token([state, other]: readonly State[]): Partial<Mark> {
    if (!state) return {};
    const added = this.rule.memories?.map(({ name }) => state[name]).find((value) => value instanceof Heading);
    const heading = other ? undefined : (state.heading ?? added);
    return {
      degrees: heading instanceof Heading ? heading.degrees : undefined,
      figures: this.display.figures?.(state),
      corners: other ? undefined : this.display.corners?.(state),
    } satisfies Partial<MarkOf<'walker'>>;
  }

  /** A colour on which the states differ is left open. */
  solid(states: readonly State[], trail: readonly number[]): Solid | undefined {
    const [first, ...others] = states.map((state) => this.display.solid?.(state, this.maze, trail));
    const isAgreed = (index: number): boolean =>
      others.every((other) => other?.colours[index] === first?.colours[index]);
    return first && { ...first, colours: first.colours.map((colour, index) => (isAgreed(index) ? colour : '?')) };
  }

  private shown(state: State): string[] | undefined {
    const words = this.display.show?.(state, this.maze, this.looks) ?? this.rule.show?.(state, this.maze);
    return words === undefined ? undefined : [words];
  }

  private fields(state: State): string[] {
    const { rule, maze } = this;
    const own = Object.keys(rule.fields).filter((name) => !rule.memories?.some((memory) => memory.name === name));
    return own.map((name) => {
      const field = pieceFields(rule).find((candidate) => candidate.name === name);
      return `${name}: ${field ? namesOfPieces(state, field, maze).join(' ') || 'none' : valueInWords(state[name])}`;
    });
  }
}
