// Marks, clues and rules as a solver would say them.
import { formatPoint } from '../../base/grid.ts';
import { listed } from '../../base/words.ts';
import type { Literal } from '../../sat/literal.ts';
import type { ClueSheet } from '../core/clue-sheet.ts';
import type { Layer } from '../core/layer.ts';
import { nameLine } from '../core/places.ts';
import type { Origin } from '../core/provenance.ts';
import type { Predicate } from '../core/value.ts';
import type { Statements } from '../solve/statements.ts';

const IN_ORDER = new Intl.Collator('en', { numeric: true });

/** Steps such as r1c1-r1c2 and r1c2-r2c2 as one line, r1c1-r1c2-r2c2. */
function joinedLines(lines: readonly (readonly string[])[]): string[] {
  const joined: string[][] = [];
  for (const own of lines) {
    let line = [...own];
    for (const _ of own) {
      const meets = (other: readonly string[]): boolean =>
        [other[0], other.at(-1)].some((end) => end === line[0] || end === line.at(-1));
      const index = joined.findIndex(meets);
      if (index < 0) break;
      const [other] = joined.splice(index, 1);
      if (other.at(-1) !== line[0] && other.at(-1) !== line.at(-1)) other.reverse();
      if (other.at(-1) !== line[0]) line.reverse();
      line = [...other, ...line.slice(1)];
    }
    joined.push(line);
  }
  return joined.map((line) => line.join('-'));
}

export class Phrases {
  private readonly sheet: ClueSheet;
  private readonly statements: Statements;

  constructor(sheet: ClueSheet, statements: Statements) {
    this.sheet = sheet;
    this.statements = statements;
  }

  /** Those that say the same of their subjects run together. In a chain, only neighbours do. */
  marks(
    marks: readonly number[],
    { near, isChain = false }: { near?: number | undefined; isChain?: boolean } = {},
  ): string {
    const groups: { predicate: Predicate; members: number[] }[] = [];
    for (const statement of marks) {
      const [, predicate] = this.statements.inWords(statement);
      // A cell and a line may both be on the loop, but are named in different ways.
      const isAlike = (earlier: (typeof groups)[number]): boolean =>
        earlier.predicate.one === predicate.one && this.isOnSide(earlier.members[0]) === this.isOnSide(statement);
      const group = groups.slice(isChain ? -1 : 0).find(isAlike);
      if (group) group.members.push(statement);
      else groups.push({ predicate, members: [statement] });
    }
    const clauses = groups.map(({ predicate, members }) => {
      const [subjects, isOne] = this.subjects(isChain ? members : members.toSorted((one, other) => one - other), near);
      return `${listed(subjects)} ${isOne ? predicate.one : predicate.many}`;
    });
    return clauses.length > 1 && !isChain
      ? `${clauses.slice(0, -1).join(', ')}, and ${clauses.at(-1)}`
      : clauses.join(', ');
  }

  /** The clues, regions and lines that these are about, each once. */
  origins(origins: readonly Origin[]): string[] {
    const { sheet } = this;
    const told = origins.filter(({ isBackground }) => !isBackground);
    const nameClue = (slot: number): string => sheet.slots.nameClue(slot, sheet.texts.clues[slot]);
    const slots = told.flatMap(({ clues = [], idea }) => (idea ? [] : clues));
    const names = told.flatMap(({ clues = [], region, line, idea, candidates }) => {
      if (candidates) return this.nameCandidates(candidates);
      if (idea) return idea;
      if (region && slots.includes(region[0])) return `the region of ${nameClue(region[0])}`;
      if (region) return `the region at ${formatPoint(sheet.point(region[0]))}`;
      if (line) return nameLine(sheet, line);
      return clues.map(nameClue);
    });
    const all = [...new Set(names)].filter((name) => !names.includes(`the region of ${name}`));
    // Of clues, the one that the step is about comes first. Lines and regions have no such order.
    const isOfAreas = told.every(({ clues }) => !clues?.length);
    return isOfAreas ? all.sort(IN_ORDER.compare) : all;
  }

  /** `rules 2 and 3`, by the numbers that they are printed with. */
  rules(sentences: readonly string[]): string {
    const numbers = sentences.map((says) => this.sheet.wording.all.indexOf(says) + 1).sort((one, other) => one - other);
    return `${numbers.length > 1 ? 'rules' : 'rule'} ${listed(numbers.map(String))}`;
  }

  /** `the candidates 7 and 9 in r1c2 and r3c2`. Marks that are no numbers need no naming. */
  private nameCandidates(literals: readonly Literal[]): string[] {
    const { statements, sheet } = this;
    const read = literals.map((literal) => statements.read(statements.statementOf(literal) as number));
    if (!read.every((own) => (own?.layer as Layer | undefined)?.hasCandidates)) return [];
    const inOrder = (numbers: readonly number[]): number[] => [...new Set(numbers)].sort((one, other) => one - other);
    const values = inOrder(read.map((own) => Number(own?.value))).map(String);
    const cells = inOrder(read.map((own) => Number(own?.index))).map((cell) => formatPoint(sheet.point(cell)));
    return [`the ${values.length > 1 ? 'candidates' : 'candidate'} ${listed(values)} in ${listed(cells)}`];
  }

  private isOnSide(statement: number): boolean {
    return this.statements.sideOf(statement >> 1) !== undefined;
  }

  private subjects(members: readonly number[], near: number | undefined): [names: string[], isOne: boolean] {
    const { statements, sheet } = this;
    const { layer, holds, value } = statements.read(members[0]) ?? {};
    const names = members.map((statement) => statements.inWords(statement)[0]);
    if (layer?.places.site !== 'side') return [names, names.length === 1];
    if (layer.places.points === 'cells') {
      const ends = members
        .map((statement) => statements.asData(statement))
        .map(({ at, to = at }) => [at, to].map(formatPoint));
      const isDrawn = holds && (value === true || (value === 1 && !(layer as Layer).span));
      const lines = isDrawn ? joinedLines(ends) : names;
      return [lines, lines.length === 1];
    }
    // A side is named after the clue's own cell, or else after the cell that has most of them.
    const cellsOf = members.map((statement) => statements.cellsOf(statement));
    const weight = (cell: number): number =>
      cell === near ? 5 : cellsOf.filter((cells) => cells.includes(cell)).length;
    const byCell = new Map<number, string[]>();
    members.forEach((statement, index) => {
      const cell = cellsOf[index].reduce((best, other) => (weight(other) >= weight(best) ? other : best));
      const [row, column] = layer.places.at(statements.read(statement)?.index ?? 0, sheet);
      const upright = row < 2 * sheet.row(cell) + 1 ? 'top' : 'bottom';
      const level = column < 2 * sheet.column(cell) + 1 ? 'left' : 'right';
      byCell.set(cell, [...(byCell.get(cell) ?? []), row % 2 === 0 ? upright : level]);
    });
    const sides = [...byCell].map(([cell, own]) => `the ${listed(own)} of ${formatPoint(sheet.point(cell))}`);
    return [sides, members.length === 1];
  }
}
