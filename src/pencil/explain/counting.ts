// Techniques that set counts against each other, whatever rules those come from.
//
// All rest on one sum. If a literal is in one limit and its opposite in another, exactly one of the two holds, and uses up one
// of what those limits have to spare. Where such pairs use up all that some limits can spare, their other literals are false.
import { type Literal, not } from '../../sat/literal.ts';
import type { Limit } from '../core/provenance.ts';
import type { Finding, Technique } from '../core/technique.ts';
import type { Statements } from '../solve/statements.ts';

/** A limit as the marks so far leave it. */
interface Open {
  readonly index: number;
  readonly limit: Limit;
  readonly literals: readonly Literal[];
  /** How many more of them may hold. */
  readonly spare: number;
  /** They are the candidates of one cell. */
  readonly isCell: boolean;
}

const NONE: readonly Open[] = [];

/** The limits that still say something, on the marks so far. */
export class OpenCounts {
  readonly all: Open[] = [];
  private readonly byLiteral: (Open[] | undefined)[];
  private readonly value: Int8Array;
  readonly statements: Statements;

  /** `value` is by literal: positive if it holds, and negative if its opposite does. */
  constructor(limits: readonly Limit[], statements: Statements, value: Int8Array) {
    this.value = value;
    this.statements = statements;
    this.byLiteral = new Array(value.length);
    for (const limit of limits) {
      const open = value[limit.guard] > 0 ? this.leftOf(limit) : undefined;
      if (!open) continue;
      this.all.push(open);
      for (const literal of open.literals) if (!this.byLiteral[literal]?.push(open)) this.byLiteral[literal] = [open];
    }
  }

  /** Those that have the opposite of a literal. */
  against(literal: Literal): readonly Open[] {
    return this.byLiteral[not(literal)] ?? NONE;
  }

  /** For each limit that has opposites of these literals: how many. */
  sharing(literals: Iterable<Literal>): Map<Open, number> {
    const shared = new Map<Open, number>();
    for (const literal of literals)
      for (const other of this.against(literal)) shared.set(other, (shared.get(other) ?? 0) + 1);
    return shared;
  }

  /** What follows if the pairs among these limits use up all that they can spare. */
  finding(family: readonly Open[]): Finding[] {
    const marks: Literal[] = [];
    const candidates: Literal[] = [];
    for (const { literals } of family) {
      for (const literal of literals) {
        const isPaired = this.against(literal).some((other) => family.includes(other));
        if (isPaired) candidates.push(literal);
        if (!isPaired && !marks.includes(not(literal))) marks.push(not(literal));
      }
    }
    if (marks.length === 0) return [];
    const causes = family.flatMap(({ limit }) => [
      limit.guard,
      ...limit.literals.filter((literal) => this.value[literal] > 0),
    ]);
    const sources = family.map(({ limit }) => limit.source);
    return [{ marks, causes, origins: [...sources, { rule: sources[0].rule, candidates }] }];
  }

  /** Undefined if it says nothing any more, or speaks of anything but marks. */
  private leftOf(limit: Limit): Open | undefined {
    const { value, statements } = this;
    let spare = limit.most;
    let count = 0;
    for (const literal of limit.literals) {
      if (value[literal] > 0) spare--;
      else if (value[literal] === 0) count++;
    }
    if (count < 2 || spare >= count) return undefined;
    const literals: Literal[] = [];
    for (const literal of limit.literals) {
      if (value[literal] !== 0) continue;
      if (statements.statementOf(literal) === undefined || literals.includes(literal)) return undefined;
      literals.push(literal);
    }
    const cell = statements.cellOfLiteral(literals[0]);
    const isCell =
      limit.source.clues === undefined && literals.every((literal) => statements.cellOfLiteral(literal) === cell);
    return { index: this.all.length, limit, literals, spare, isCell };
  }
}

export interface CountingTechnique extends Technique {
  find(counts: OpenCounts): Finding[];
}

function intersections(counts: OpenCounts): Finding[] {
  const found: Finding[] = [];
  /** By limit: how many opposites it has of the literals of one other. */
  const shared = new Int32Array(counts.all.length);
  for (const one of counts.all) {
    const others: Open[] = [];
    for (const literal of one.literals)
      for (const other of counts.against(literal))
        if (other.index > one.index && shared[other.index]++ === 0) others.push(other);
    for (const other of others) {
      const pairs = shared[other.index];
      const hasMore = pairs < one.literals.length || pairs < other.literals.length;
      if (hasMore && one.spare + other.spare === pairs) found.push(...counts.finding([one, other]));
      shared[other.index] = 0;
    }
  }
  return found;
}

/** Finds so many needs, of one each, that can only be met within as many limits of one. */
function subsets(counts: OpenCounts, size: number, suits: (need: Open, cover: Open) => boolean): Finding[] {
  const isNeed = ({ literals, spare }: Open): boolean => spare === literals.length - 1 && literals.length <= size;
  const found: Finding[] = [];
  const needs: Open[] = [];
  const covers: Open[] = [];
  const isCovered = (literal: Literal): boolean => covers.some(({ literals }) => literals.includes(not(literal)));

  function cover(need: Open): void {
    const bare = need.literals.find((literal) => !isCovered(literal));
    if (bare === undefined) {
      extend();
      return;
    }
    for (const option of covers.length < size ? counts.against(bare) : []) {
      const isAlike =
        option.isCell === (covers[0] ?? option).isCell &&
        option.limit.source.rule === (covers[0] ?? option).limit.source.rule;
      if (
        option.spare !== 1 ||
        !isAlike ||
        !suits(need, option) ||
        option.literals.some((literal) => isCovered(not(literal)))
      )
        continue;
      covers.push(option);
      cover(need);
      covers.pop();
    }
  }

  function extend(): void {
    if (needs.length === size) found.push(...counts.finding([...needs, ...covers]));
    if (needs.length >= covers.length) return;
    for (const next of counts.sharing(covers.flatMap(({ literals }) => literals)).keys()) {
      if (next.index <= needs[0].index || next.isCell !== needs[0].isCell || !isNeed(next)) continue;
      if (needs.some(({ literals }) => literals.some((literal) => next.literals.includes(literal)))) continue;
      needs.push(next);
      cover(next);
      needs.pop();
    }
  }

  for (const first of counts.all.filter(isNeed)) {
    needs.push(first);
    cover(first);
    needs.pop();
  }
  return found;
}

const inCells = (need: Open, cover: Open): boolean => need.isCell || cover.isCell;
const acrossCells = (need: Open, cover: Open): boolean => !inCells(need, cover);

function bandAgainstRegions(counts: OpenCounts, band: readonly Open[]): Finding[] {
  const within = [...counts.sharing(band.flatMap((open) => open.literals))].filter(
    ([open, shared]) => open.limit.source.region && shared > open.spare,
  );
  const family = [...band, ...within.map(([open]) => open)];
  const all = family.flatMap((open) => open.literals);
  const pairs = within.reduce((sum, [, shared]) => sum + shared, 0);
  const isTight = family.reduce((sum, { spare }) => sum + spare, 0) === pairs;
  return isTight && new Set(all).size === all.length ? counts.finding(family) : [];
}

/** Neighbouring rows, or columns, against the regions that lie mostly within them. */
function regionsAgainstLines(counts: OpenCounts): Finding[] {
  if (!counts.all.some(({ limit }) => limit.source.region)) return [];
  const families = new Map<string, Open[]>();
  for (const open of counts.all) {
    const { line, rule } = open.limit.source;
    const kind = line && `${rule} ${line[1] - line[0]} ${counts.statements.kindOfLiteral(open.literals[0])}`;
    if (kind && !families.get(kind)?.push(open)) families.set(kind, [open]);
  }
  const found: Finding[] = [];
  for (const lines of families.values()) {
    for (const [first, { literals }] of lines.entries()) {
      const counted = new Set(literals);
      for (let last = first + 1; last < lines.length; last++) {
        // A rule may state many counts along one line, and those that overlap make no band.
        if (lines[last].literals.some((literal) => counted.has(literal))) break;
        for (const literal of lines[last].literals) counted.add(literal);
        found.push(...bandAgainstRegions(counts, lines.slice(first, last + 1)));
      }
    }
  }
  return found;
}

const INTERSECTION: CountingTechnique = {
  name: 'intersection',
  cost: 4,
  says: 'One count has to take so much from the places that it shares with another, that the other has nothing left for the rest.',
  find: intersections,
};

/** For cells with candidates. */
const FOR_NUMBERS: readonly CountingTechnique[] = [
  INTERSECTION,
  {
    name: 'pair',
    cost: 5,
    says: 'Two numbers fit only in two cells, or two cells take only two numbers. Either way, they are kept for each other.',
    find: (counts) => subsets(counts, 2, inCells),
  },
  {
    name: 'triple',
    cost: 7,
    says: 'Three numbers fit only in three cells, or three cells take only three numbers. Either way, they are kept for each other.',
    find: (counts) => subsets(counts, 3, inCells),
  },
  {
    name: 'x-wing',
    cost: 7,
    says: 'Two lines can take a number only where they cross two others, which then have it nowhere else.',
    find: (counts) => subsets(counts, 2, acrossCells),
  },
  {
    name: 'swordfish',
    cost: 9,
    says: 'Three lines can take a number only where they cross three others, which then have it nowhere else.',
    find: (counts) => subsets(counts, 3, acrossCells),
  },
];

const FOR_MARKS: readonly CountingTechnique[] = [
  INTERSECTION,
  {
    name: 'regions against lines',
    cost: 5,
    says: 'Some regions use up all that a band of rows or columns can hold, or the other way round, so nothing is left for their other cells.',
    find: regionsAgainstLines,
  },
  {
    name: 'two against two',
    cost: 6,
    says: 'Two counts can be met only within two others, which then have nothing left for their other places.',
    find: (counts) => subsets(counts, 2, acrossCells),
  },
];

export const countingTechniques = (hasCandidates: boolean): readonly CountingTechnique[] =>
  hasCandidates ? FOR_NUMBERS : FOR_MARKS;
