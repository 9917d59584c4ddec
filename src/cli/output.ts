import { styleText } from 'node:util';
import type { OutOfBudget } from '../base/budget.ts';
import { InputError } from '../base/errors.ts';
import { printable } from '../base/words.ts';
import type { Overwrite } from '../host/overwrite.ts';
import type { Pieces } from '../host/safe-write.ts';
import type { BudgetOptions } from '../workshop/budget.ts';

export const STATUS = { sound: 0, flawed: 1, badInput: 2, undecided: 3 } as const;
export type Status = (typeof STATUS)[keyof typeof STATUS];

const PRECEDENCE: readonly Status[] = [STATUS.sound, STATUS.undecided, STATUS.flawed, STATUS.badInput];

/** Raises the exit status at once, so that it holds even if the reader of our output goes away. */
export function raiseStatus(status: Status): void {
  const current = Number(process.exitCode ?? STATUS.sound) as Status;
  if (PRECEDENCE.indexOf(status) > PRECEDENCE.indexOf(current)) process.exitCode = status;
}

/** What a command has to say of one puzzle. */
export interface Report {
  readonly status: Status;
  readonly output: string;
  /** For standard error. */
  readonly messages: readonly string[];
}

/** What the output is shown on, as plain data for workers. */
export interface Display {
  readonly hasColour: boolean;
  readonly width: number;
}

export function currentDisplay(): Display {
  const { stdout } = process;
  return { hasColour: stdout.isTTY === true && stdout.hasColors(), width: (stdout.isTTY && stdout.columns) || 100 };
}

export function paint({ hasColour }: Display, colour: 'green' | 'red' | 'yellow', text: string): string {
  return hasColour ? styleText(['bold', colour], text, { validateStream: false }) : text;
}

/** Waits until the text is written, so that a slow reader slows us down and a closed pipe is noticed. */
export function print(text: string | Uint8Array): Promise<void> {
  return new Promise((resolve) => process.stdout.write(text, (error) => error ?? resolve()));
}

/** Where `-o` sends a command's result, and what it may replace there. */
export interface Destination extends Overwrite {
  readonly path: string | undefined;
  /** These are never written over. */
  readonly inputs: readonly string[];
}

const isFile = (path: string | undefined): path is string => path !== undefined && path !== '-';

/** Looks at `-o` before a long search. */
export async function requireFree(destination: Destination): Promise<void> {
  const { path, inputs } = destination;
  if (isFile(path)) await (await import('../host/overwrite.ts')).requireWritable(path, inputs, destination);
}

/** Text under the name of a picture would open nowhere. */
export function requireTextName(path: string | undefined): void {
  if (isFile(path) && /\.(png|svg|pdf|jpe?g|gif|webp|html?)$/i.test(path))
    throw new InputError(
      `${printable(path)}: this command writes text; save it as a .puzzle file, and draw that with render or book`,
    );
}

/** Writes text as it is made, to a file or else to standard output. */
export async function emit(pieces: Pieces, destination: Destination): Promise<void> {
  const { path, inputs } = destination;
  if (isFile(path)) return (await import('../host/safe-write.ts')).writeSafely(path, pieces, inputs, destination);
  for await (const piece of pieces) await print(piece);
}

export const budgetOf = (resource: unknown, { timeout, memory }: Required<BudgetOptions>): string =>
  resource === 'time' ? `${timeout} s (--timeout)` : `${memory} MiB (--memory)`;

export const undrawn = ({ resource }: OutOfBudget, budgets: Required<BudgetOptions>): string =>
  `it cannot be drawn within ${budgetOf(resource, budgets)}`;

export async function deliver({ status, output, messages }: Report): Promise<void> {
  raiseStatus(status);
  for (const message of messages) process.stderr.write(`${message}\n`);
  if (output) await print(output);
}

/** Breaks a paragraph at spaces. Lines after the first are indented as far as the prefix is long. */
export function wrapped(prefix: string, text: string, { width }: Display): string {
  const lines = [''];
  for (const word of text.split(' ')) {
    const last = lines.length - 1;
    if (lines[last] && prefix.length + lines[last].length + word.length >= Math.min(width, 100)) lines.push(word);
    else lines[last] += (lines[last] && ' ') + word;
  }
  return prefix + lines.join(`\n${' '.repeat(prefix.length)}`);
}
