import { RuleError } from '../../base/errors.ts';
import type { Size } from '../../base/grid.ts';
import { type Key, variantKey, yesOrNo } from '../../core/keys.ts';
import type { NamedRule } from '../../core/rule-kind.ts';
import { isSays, type Says, wordsFor } from '../../core/says.ts';
import type { Token } from '../../core/token.ts';
import type { Answer, LayerName, Report } from './answer.ts';
import type { Board } from './board.ts';
import type { RuleHints } from './hints.ts';
import type { Layer } from './layer.ts';
import type { Model } from './model.ts';
import type { Value } from './value.ts';

/**
 * One rule of a pencil puzzle, stated twice over: as constraints for the solver, and as a direct check.
 * The two share no code, and every solution that the solver finds must pass the check.
 */
export interface Rule extends NamedRule, RuleHints {
  /** The rule in a sentence or two. */
  readonly says: Says<Board>;
  /** @internal Where `says` begins by bringing in the regions: its words if an earlier rule has done that. */
  readonly saysLater?: Says<Board>;
  /** The parts of the answer that it speaks of. */
  readonly uses: readonly LayerName[];
  /** The clues that it adds. */
  readonly tokens?: readonly Token[];
  readonly keys?: Readonly<Record<string, Key>>;
  constrain(model: Model, board: Board): void;
  /** Reports what is certainly wrong, however the open places of the answer are filled. */
  check(answer: Answer, board: Board, report: Report): void;
  /** Reports what is wrong with a board whatever its answer, such as too few regions. */
  checkBoard?(board: Board, report: Report): void;
  /** @internal A sentence that the rules need only where a cell can be without a number. */
  readonly saysOfEmpty?: string;
  /** @internal The name of each cell's region in a puzzle that leaves `regions:` out, if its size has any. */
  usualRegions?(size: Size): readonly string[] | undefined;
  /** @internal On this board it would say something else if the board were turned. */
  tellsDirections?(board: Board): boolean;
  /** @internal A square board of this side may be written on one line. */
  readonly sideOfOneLine?: number;
  /** @internal The names of rules that it makes no sense without, and of those that it cannot go with. */
  readonly needs?: readonly string[];
  readonly excludes?: readonly string[];
  /** @internal The values of keys that hold in every puzzle with this rule. */
  readonly presets?: Readonly<Record<string, unknown>>;
  /** @internal A twist changes the other rules. It is given all, and gives all. Throws a `RuleError` if it cannot. */
  rewrite?(rules: readonly Rule[]): Rule[];
  /** @internal The layer that means nothing without this rule. */
  readonly owns?: Layer;
  /** @internal No answer has all the marks of another in that layer, so a shorter clause excludes a solution. */
  readonly isMinimal?: boolean;
  /** @internal Where the rule needs lines to run. */
  readonly on?: 'cells' | 'corners';
  /** @internal A layer that follows from the others. A hidden one is no part of the solution. */
  readonly derives?: {
    readonly layer: LayerName;
    readonly hidden: boolean;
    from(answer: Answer, board: Board): (Value | undefined)[];
  };
}

/** Constraints and checks that cannot be a setter's two statements of one rule. A copy of a rule with either replaced can. */
const TRUSTED = new WeakSet<object>();

export const isTrusted = ({ constrain, check }: Rule): boolean => TRUSTED.has(constrain) && TRUSTED.has(check);

/** For a rule of the catalogue, which the tests compare with brute force, or one whose check is derived. */
export function trusted(rule: Rule): Rule {
  TRUSTED.add(rule.constrain).add(rule.check);
  return rule;
}

/** Checks the shape of a rule, since a setter's module has no compiler to do that. */
export function defineRule(rule: Rule): Rule {
  if (typeof rule === 'function') throw new RuleError('a rule from the vocabulary must be called, as in pearls()');
  if (!isSays(rule?.says)) throw new RuleError('a rule needs says: its sentence');
  const fail = (need: string): never => {
    throw new RuleError(`the rule "${wordsFor(rule.says)}" needs ${need}`);
  };
  if (!Array.isArray(rule.uses)) fail('uses: a list of layers, such as ["shaded"]');
  if (typeof rule.constrain !== 'function') fail('a function constrain(model, board)');
  if (typeof rule.check !== 'function') fail('a function check(answer, board, report), or no check at all');
  if (rule.tokens?.some((token) => token?.site === 'cells' && token.blocks?.length !== 1))
    fail("one block for each token on cells, as in blocks: ['cages']");
  if (rule.tokens?.some((token) => typeof token?.read !== 'function')) fail('a function read(text) in each token');
  if (rule.name !== undefined && !/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(rule.name))
    fail(`a name of lower-case letters, digits and hyphens, unlike "${rule.name}"`);
  const badKey = Object.keys(rule.keys ?? {}).find((name) => !/^[a-z][a-z0-9-]*$/.test(name));
  if (badKey) fail(`keys of lower-case letters, digits and hyphens, unlike "${badKey}"`);
  return rule;
}

/** A rule that holds only in puzzles that set this key to yes. Their heading has its name. */
export function variant(key: string, rule: Rule, name = key.replaceAll('-', ' ')): Rule {
  defineRule(rule);
  if (rule.owns || rule.derives)
    throw new RuleError(`the rule "${wordsFor(rule.says)}" shapes the answer, so it cannot be a variant`);
  const general = wordsFor(rule.says);
  const switched: Rule = {
    name: rule.name,
    parameters: rule.parameters,
    isAltered: rule.isAltered,
    switchedBy: key,
    needs: rule.needs,
    excludes: rule.excludes,
    says: (board) => (board ? board.keys[key] === true && wordsFor(rule.says, board) : `Variant: ${general}`),
    uses: rule.uses,
    tokens: rule.tokens,
    on: rule.on,
    keys: {
      ...rule.keys,
      [key]: variantKey(yesOrNo(`the variant "${name}"`), (holds) => (holds ? name : `not ${name}`)),
    },
    constrain: (model, board) => board.keys[key] && rule.constrain(model, board),
    check: (answer, board, report) => board.keys[key] && rule.check(answer, board, report),
    checkBoard: rule.checkBoard && ((board, report) => board.keys[key] && rule.checkBoard?.(board, report)),
    implied: rule.implied && ((model, board) => board.keys[key] && rule.implied?.(model, board)),
    matters: rule.matters,
    regionSizes: (board) => (board.keys[key] ? rule.regionSizes?.(board) : undefined),
    regionPenalty:
      rule.regionPenalty &&
      ((cells, isMember, answer, board) =>
        board.keys[key] ? (rule.regionPenalty?.(cells, isMember, answer, board) ?? 0) : 0),
  };
  return isTrusted(rule) ? trusted(switched) : switched;
}
