// Texts that two rules would read in two ways.
import { readClue, type Token } from '../../core/token.ts';
import { valuesOf } from '../../core/token-values.ts';
import type { Rule } from '../core/rule.ts';
import { blocksOf } from '../core/slots.ts';

export interface Overlap {
  readonly rules: readonly [Rule, Rule];
  readonly block: string;
  /** Undefined if they do not even agree on the layout of the block. */
  readonly text: string | undefined;
  readonly meanings: readonly [string, string];
}

const LARGEST_TRIED = 9;

/** A clue on a region stands in a cell like any other. */
const layoutOf = ({ site = 'cell' }: Token): string => (site === 'region' ? 'cell' : site);

function agree(one: Token, other: Token, text: string): boolean {
  const [first, second] = [readClue(one, text), readClue(other, text)];
  if (first === undefined || second === undefined || one === other || one.means === other.means) return true;
  if (one.given && other.given) return one.given(first) === other.given(second);
  return text === '#' && one.solid === true && other.solid === true;
}

function overlapsBetween(rules: readonly [Rule, Rule], one: Token, other: Token): Overlap[] {
  const block = blocksOf(one).find((name) => blocksOf(other).includes(name));
  if (!block) return [];
  const meanings = [one.means, other.means] as const;
  if (layoutOf(one) !== layoutOf(other)) return [{ rules, block, text: undefined, meanings }];
  const texts = new Set([...valuesOf(one, LARGEST_TRIED), ...valuesOf(other, LARGEST_TRIED), '?']);
  return [...texts].filter((text) => !agree(one, other, text)).map((text) => ({ rules, block, text, meanings }));
}

export function overlapsOf(rules: readonly Rule[]): Overlap[] {
  const areShared = rules.some(({ name }) => name === 'shared-clues');
  const all = rules.flatMap((rule) => (rule.tokens ?? []).map((token) => ({ rule, token })));
  return all
    .flatMap((one, index) =>
      all
        .slice(index + 1)
        .flatMap((other) =>
          one.rule === other.rule ? [] : overlapsBetween([one.rule, other.rule], one.token, other.token),
        ),
    )
    .filter(({ text }) => !areShared || text === undefined);
}
