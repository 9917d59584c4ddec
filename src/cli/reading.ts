import { OutOfBudget } from '../base/budget.ts';
import { InputError, type Position, RuleError, START } from '../base/errors.ts';
import { printable } from '../base/words.ts';
import type { Puzzle, PuzzleType } from '../core/puzzle-type.ts';
import type { Registry } from '../core/registry.ts';
import { type ReadOptions, readSource } from '../formats/read.ts';
import { gatherItems, type Item } from '../host/inputs.ts';
import { type Budgets, readWithin } from '../host/meter.ts';
import { placeInModules } from '../host/own-rules.ts';
import { type BudgetOptions, DEFAULTS } from '../workshop/budget.ts';
import { errorText } from './error-text.ts';
import { budgetOf, type Report, STATUS } from './output.ts';

/** The flags of every command that reads puzzles. */
export interface ReadingFlags {
  readonly rules?: readonly string[];
  readonly type?: string;
}

export type ReaderSettings = ReadingFlags & BudgetOptions & Pick<ReadOptions, 'trustsNotes'>;

export interface Problem extends Position {
  readonly message: string;
}

/** A short name for an input. A link may be thousands of characters long. */
export function nameOf(file: string): string {
  if (file === '-') return 'standard input';
  return printable(file.length > 70 && /[?#]/.test(file) ? `${file.slice(0, 60)}...` : file);
}

/** Reads items as the flags say, and words what goes wrong with them. */
export class Reader {
  readonly registry: Registry;
  private readonly linkType: PuzzleType | undefined;
  private readonly modules: readonly string[];
  private readonly budgets: Budgets;
  private readonly trustsNotes: boolean | undefined;

  constructor(registry: Registry, flags: ReaderSettings) {
    const { rules = [], type, timeout = DEFAULTS.timeout, memory = DEFAULTS.memory } = flags;
    this.budgets = { timeout, memory };
    this.registry = registry;
    this.linkType = type === undefined ? undefined : registry.require(type);
    this.modules = rules;
    this.trustsNotes = flags.trustsNotes;
  }

  items(inputs: readonly string[]): Promise<Item[]> {
    return gatherItems(inputs, this.registry, this.budgets);
  }

  /** For a command that takes one puzzle. */
  async soleItem(input: string, command: string): Promise<Item> {
    const [item, second] = await this.items([input]);
    if (second) throw new InputError(located(input, `this holds several puzzles, and ${command} takes one`, undefined));
    return item;
  }

  /** Returns the puzzle, and what reading has left of the budgets. */
  read(item: Item, messages: string[]): [Puzzle, Budgets] {
    if ('problem' in item) throw new InputError(item.problem);
    if ('exhausted' in item) throw new OutOfBudget(item.exhausted);
    const { registry, linkType, trustsNotes } = this;
    const options = { registry, linkType, trustsNotes, warn: warner(item, messages) };
    return readWithin(this.budgets, () => readSource(item.source, options));
  }

  /** An error without a place of its own is put at the start of its puzzle. */
  problem(error: unknown, item: Item): Problem {
    const start = { line: 'source' in item ? item.source.line : 1, column: 1 };
    if (error instanceof InputError) {
      const { line, column } = error.line < start.line ? start : error;
      return { message: error.message, line, column };
    }
    const place = placeInModules(error, this.modules);
    if (place) return { ...start, message: `${place}: ${errorText(error)}` };
    const origin =
      error instanceof RuleError && this.modules.length > 0 ? this.modules.join(', ') : 'a fault in Mazewright';
    return { ...start, message: `${origin}: ${errorText(error)}` };
  }

  /** The one line that tells a person what is wrong with an item, and where. */
  failure(error: unknown, item: Item): Report {
    if (error instanceof OutOfBudget) {
      const message = `undecided, since it cannot be read within ${budgetOf(error.resource, this.budgets)}`;
      return { status: STATUS.undecided, output: '', messages: [located(item.file, message, undefined)] };
    }
    const problem = this.problem(error, item);
    const message = located(item.file, problem.message, 'source' in item ? problem : undefined);
    return { status: STATUS.badInput, output: '', messages: [message] };
  }
}

export function located(file: string, message: string, position: Position | undefined): string {
  return `${nameOf(file)}${position ? `:${position.line}:${position.column}` : ''}: ${message}`;
}

export function warner(item: Item, messages: string[]): (message: string) => void {
  const position = 'source' in item && item.hasSiblings ? { ...START, line: item.source.line } : undefined;
  return (message) => messages.push(located(item.file, `warning: ${message}`, position));
}
