// Groups of cells, such as cages, that are laid on a candidate once it has an answer.
import { EMPTY, type Token } from '../../../core/token.ts';
import { rowOfGroup } from '../../core/group-slots.ts';
import { blocksOf } from '../../core/slots.ts';
import type { Candidate, PencilContext } from '../context.ts';

export interface Group {
  readonly token: Token;
  readonly cells: readonly number[];
  readonly text: string;
}

/** A candidate that has no groups yet, and what it would be with some. */
export class Ungrouped {
  readonly context: PencilContext;
  readonly candidate: Candidate;
  private readonly known = new Map<string, Group | undefined>();

  constructor(context: PencilContext, candidate: Candidate) {
    this.context = context;
    this.candidate = candidate;
  }

  /** A group of these cells with a clue that is true of the answer, if the token has one. */
  group(token: Token, cells: readonly number[]): Group | undefined {
    const name = `${blocksOf(token)} ${cells}`;
    if (!this.known.has(name)) this.known.set(name, this.trueGroup(token, cells));
    return this.known.get(name);
  }

  with(groups: readonly Group[], candidate = this.candidate): Candidate & { laidIn: PencilContext } {
    const { sheet } = this.context;
    const byBlock = new Map<string, Group[]>();
    for (const group of groups.toSorted((one, other) => one.cells[0] - other.cells[0])) {
      const [block] = blocksOf(group.token);
      if (!byBlock.get(block)?.push(group)) byBlock.set(block, [group]);
    }
    const rowOf = ({ token, text, cells }: Group): string[] => rowOfGroup(token, text, cells, sheet);
    const blocks = Object.fromEntries([...byBlock].map(([block, own]) => [block, own.map(rowOf)]));
    const [laidIn, renumbered] = this.context.withGroups(blocks);
    const clues = [...laidIn.sheet.texts.clues];
    const ground = clues.map(() => EMPTY);
    renumbered.forEach((slot, old) => {
      clues[slot] = candidate.clues[old];
      ground[slot] = candidate.ground[old];
    });
    const spared = new Set([...candidate.spared].map((old) => renumbered[old]));
    return { ...candidate, clues, ground, spared, laidIn };
  }

  private trueGroup(token: Token, cells: readonly number[]): Group | undefined {
    const { random, allow } = this.context;
    allow(0);
    const { laidIn, ground, regions, answer } = this.with([{ token, cells, text: EMPTY }]);
    const { sheet, forms } = laidIn;
    const slot = sheet.slots.firstOfEachBlock().find((first) => sheet.slots.tokensAt(first).includes(token)) as number;
    const texts = { clues: ground, regions };
    // A twist on numbers remembers the board that it first saw an answer on, so each trial has an answer of its own.
    const offers = forms.offers(slot, { ...answer }, sheet.board(texts), texts).flat();
    return offers.length > 0 ? { token, cells, text: random.pick(offers) } : undefined;
  }
}
