import { OutOfBudget } from '../base/budget.ts';
import { InputError } from '../base/errors.ts';
import type { Registry } from '../core/registry.ts';
import { asLink } from '../formats/links.ts';
import type { Source } from '../formats/sources.ts';
import type { BudgetOptions, Resource } from '../workshop/budget.ts';
import { eachSource } from '../workshop/reading.ts';
import { filesAt, pathsMatching, readBytes } from './files.ts';
import { mostBytes, readWithin } from './meter.ts';

/** One puzzle of a batch, as plain data that a worker can be sent. */
export type Item = {
  /** The input as it was given; for a folder, the file's path. */
  readonly file: string;
  readonly index: number;
  /** Whether the file holds other puzzles too. */
  readonly hasSiblings: boolean;
} & ({ readonly source: Source } | { readonly problem: string } | { readonly exhausted: Resource });

export const isLink = (input: string): boolean => asLink({ text: input, line: 1, column: 1 }) !== undefined;

function refuseAddress(input: string): void {
  if (/^https?:\/\//i.test(input))
    throw new InputError('this is no puzzle link; one looks like https://puzz.link/p?mashu/3/3/b0i');
}

/** What a file or standard input holds, or the link itself. */
export async function contentOf(input: string, budgets: BudgetOptions): Promise<string | Uint8Array> {
  if (isLink(input)) return `${input}\n`;
  refuseAddress(input);
  return readBytes(input, mostBytes(budgets));
}

/** The time is that of each puzzle, so a long batch is not too slow for being long. */
function splitWithin(content: string | Uint8Array, registry: Registry, budgets: BudgetOptions): Source[] {
  const splitting = eachSource(content, registry);
  const sources: Source[] = [];
  for (;;) {
    const [next] = readWithin(budgets, () => splitting.next());
    if (next.done) return sources;
    sources.push(next.value);
  }
}

/** Lists the puzzles of files, folders, links and standard input. What cannot be read becomes an item with a problem. */
export async function gatherItems(
  inputs: readonly string[],
  registry: Registry,
  budgets: BudgetOptions,
): Promise<Item[]> {
  const items: Item[] = [];
  const attempt = async (file: string, read: () => Promise<void>): Promise<void> => {
    try {
      await read();
    } catch (error) {
      const item = { file, index: 0, hasSiblings: false };
      if (error instanceof OutOfBudget) items.push({ ...item, exhausted: error.resource });
      else if (error instanceof InputError) items.push({ ...item, problem: error.message });
      else throw error;
    }
  };
  const add = (file: string, content: string | Uint8Array): void => {
    const sources = splitWithin(content, registry, budgets);
    sources.forEach((source, index) => {
      items.push({ file, index, hasSiblings: sources.length > 1, source });
    });
  };
  const addFilesAt = async (path: string): Promise<void> => {
    for (const file of filesAt(path))
      await attempt(file, async () => add(file, await readBytes(file, mostBytes(budgets))));
  };
  for (const input of inputs) {
    await attempt(input, async () => {
      if (isLink(input)) return add(input, input);
      refuseAddress(input);
      for (const path of await pathsMatching(input)) await attempt(path, () => addFilesAt(path));
    });
  }
  return items;
}
