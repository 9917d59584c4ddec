import { readdirSync, readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { type CheckResult, format, parse, type Solution } from 'mazewright';

/** A line of a corpus: a puzzle file or a link, and what is known of its answer. */
export interface Case {
  readonly id: string;
  readonly type: string;
  readonly text: string;
  /** How hard people found it, by their times. */
  readonly effort?: number;
  readonly expect: { readonly count?: number; readonly length?: number; readonly solution?: Solution };
}

/** An edited case is a published puzzle with one change, so timing it would count that puzzle twice. */
export const isPublished = ({ id }: Case): boolean => !id.includes('edit');

export function readCases(path: string): Case[] {
  const lines = readFileSync(path, 'utf8').split('\n');
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

/** The project's pencil puzzles or its mazes, as links where their type has a genre of its own. */
export function exampleCases(arePencil: boolean): Case[] {
  const names = readdirSync('examples').filter((name) => name.endsWith('.puzzle'));
  return names.flatMap((id) => {
    const file = readFileSync(`examples/${id}`, 'utf8');
    const puzzle = parse(file);
    if ((puzzle.type.family === 'pencil') !== arePencil) return [];
    let text = file;
    try {
      const link = format(puzzle, { to: 'puzzlink' });
      if (!link.includes('/v:')) text = link;
    } catch {
      // A board that no link can carry is timed from its file.
    }
    return { id, type: puzzle.type.name, text, expect: { count: 1 } };
  });
}

export function isWrong({ expect }: Case, { verdict, count, solutions }: CheckResult): boolean {
  if (verdict === 'undecided') return false;
  if (expect.count !== undefined && count !== Math.min(expect.count, 2)) return true;
  return verdict === 'unique' && expect.solution !== undefined && !isDeepStrictEqual(solutions[0], expect.solution);
}
