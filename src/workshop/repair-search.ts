import { type Allowance, pacer } from '../base/budget.ts';
import type { Length } from '../base/length.ts';
import type { Change, Edit } from '../core/making.ts';
import type { Puzzle } from '../core/puzzle-type.ts';
import type { Solution } from '../core/solution.ts';
import { repairingOf } from './abilities/repairing.ts';
import { rowsOf, withChanges } from './changes.ts';
import { Rater, type Rating } from './flaws.ts';

/** Changes that are quickly judged are all tried before any that take long. */
const STEPS = [2 ** 10, 2 ** 14, 2 ** 18, Number.POSITIVE_INFINITY];
const SHORTLIST_STEPS = 2 ** 20;
/** The drafts that are taken further for each number of changes, in one search after another. */
const WIDTHS = [1, 4, 16, 64];
const MOST_CHANGES = 24;
const BYTES = { edit: 200, change: 140 };

/** @internal */
export interface FoundRepair {
  readonly changes: readonly Change[];
  readonly lengths: Rating['lengths'];
  /** It leaves each goal as long as it was meant to be. */
  readonly isExact: boolean;
  /** The number of its changes, or more for those that a setter would rather avoid. */
  readonly cost: number;
}

/** Each is charged as it is listed, since a large board has millions. */
function* changesOf(puzzle: Puzzle, allow: Allowance): Generator<Change> {
  const edits: Edit[] = [];
  const pace = pacer(allow);
  for (const edit of repairingOf(puzzle.type).edits?.(puzzle) ?? []) {
    pace();
    allow(BYTES.edit + BYTES.change * edit.values.length);
    edits.push(edit);
  }
  // Each place's likeliest value comes before any place's unlikely ones.
  const most = edits.reduce((count, { values }) => Math.max(count, values.length), 0);
  for (let index = 0; index < most; index++) {
    for (const { block, row, column, name, values } of edits) {
      pace();
      const from = rowsOf(puzzle, block)?.[row]?.[column] ?? '';
      if (index < values.length && values[index] !== from) yield { block, row, column, name, from, to: values[index] };
    }
  }
}

/** @internal Looks for the fewest changes that repair a puzzle. What it has found stands if its time runs out. */
export class RepairSearch {
  best: FoundRepair | undefined;
  /** Each single change that repairs it. */
  readonly singles: FoundRepair[] = [];
  private readonly puzzle: Puzzle;
  private readonly rater: Rater;
  private readonly allow: Allowance;
  private meant: Rating['lengths'] = [];

  constructor(puzzle: Puzzle, keep: string | undefined, allow: Allowance) {
    this.puzzle = puzzle;
    this.allow = allow;
    this.rater = new Rater(puzzle, keep, allow);
  }

  /** `meant` has the length that each goal should keep if it can. */
  run(meant: Rating['lengths'], keep: Solution | undefined, isAll: boolean): void {
    const { puzzle, allow } = this;
    this.meant = meant;
    this.offer([], Number.POSITIVE_INFINITY);
    if (this.best?.isExact) return;
    const { repair } = repairingOf(puzzle.type);
    if (repair) {
      repair(puzzle, {
        keep,
        isAll,
        allow,
        offer: (changes, cost) => this.offer(changes, Number.POSITIVE_INFINITY, cost) === true,
      });
      return;
    }
    const all = [...changesOf(puzzle, allow)];
    for (const change of isAll ? [] : (repairingOf(puzzle.type).shortlist?.(puzzle, all, allow) ?? [])) {
      if (this.offer([change], SHORTLIST_STEPS) && this.best?.isExact) return;
    }
    let open = all;
    for (const steps of STEPS) {
      open = open.filter((change) => (isAll || !this.best?.isExact) && this.offer([change], steps) === undefined);
    }
    if (!this.best) this.moveTokens();
    for (const width of WIDTHS) if (!this.best) this.combine(all, width);
  }

  /** Whether these changes repair it. Undefined if the steps were too few to tell. */
  private offer(changes: readonly Change[], steps: number, cost = changes.length): boolean | undefined {
    this.allow(0);
    const changed = changes.length > 0 ? withChanges(this.puzzle, changes) : this.puzzle;
    const rating = changed && this.rater.rate(changed, steps, true);
    if (!rating || rating.flaws > 0) return changed && !rating ? undefined : false;
    const { lengths } = rating;
    const isSame = (length: Length | undefined, goal: number): boolean => (this.meant[goal] ?? length) === length;
    const repair = { changes, lengths, isExact: lengths.every(isSame), cost };
    const rank = (found: FoundRepair): number =>
      Math.max(1, found.cost) + (found.isExact ? 0 : 0.25 + Math.min(1, found.changes.length) / 4);
    if (changes.length === 1) this.singles.push(repair);
    if (!this.best || rank(repair) < rank(this.best)) this.best = repair;
    return true;
  }

  private moveTokens(): void {
    for (const changes of repairingOf(this.puzzle.type).moves?.(this.puzzle) ?? [])
      if (this.offer(changes, STEPS[2]) && this.best?.isExact) return;
  }

  /** Adds one change after another to the drafts that are nearest to being repaired. */
  private combine(all: readonly Change[], width: number): void {
    const seen = new Set<string>();
    let drafts: number[][] = [[]];
    for (let count = 1; count <= MOST_CHANGES && drafts.length > 0; count++) {
      const rated: { picks: number[]; flaws: number }[] = [];
      for (const draft of drafts) {
        for (const [pick, change] of all.entries()) {
          const picks = [...draft, pick].sort((one, other) => one - other);
          const isTaken = draft.some(
            (picked) =>
              picked === pick ||
              (change.from !== '' &&
                ['block', 'row', 'column'].every((part) => all[picked][part as 'row'] === change[part as 'row'])),
          );
          if (isTaken || seen.has(String(picks))) continue;
          this.allow(100);
          this.allow(0);
          seen.add(String(picks));
          const changes = picks.map((pick) => all[pick]);
          const changed = withChanges(this.puzzle, changes);
          const flaws = changed && this.rater.rate(changed, STEPS[2], false)?.flaws;
          if (flaws === 0) {
            this.settle(changes);
            return;
          }
          if (flaws !== undefined) rated.push({ picks, flaws });
        }
      }
      drafts = rated
        .sort((one, other) => one.flaws - other.flaws)
        .slice(0, width)
        .map(({ picks }) => picks);
    }
  }

  /** Takes back each change that the others have made needless. */
  private settle(changes: readonly Change[]): void {
    let needed = changes;
    this.offer(needed, Number.POSITIVE_INFINITY);
    for (const change of changes) {
      const fewer = needed.filter((other) => other !== change);
      if (fewer.length > 1 && this.offer(fewer, STEPS[2])) needed = fewer;
    }
  }
}
