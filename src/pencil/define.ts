import { RuleError } from '../base/errors.ts';
import { formatSize, parseSize } from '../base/grid.ts';
import { requireNames, titleOf } from '../core/names.ts';
import type { PuzzleType } from '../core/puzzle-type.ts';
import { changedRules, type RuleChanges } from '../core/rule-lists.ts';
import { quoted } from '../core/says.ts';
import type { Genre } from '../formats/puzzlink/codecs/genre.ts';
import { namePlaces } from './core/places.ts';
import { misshapenRegions, wantsRectangles } from './core/region-shapes.ts';
import type { Rule } from './core/rule.ts';
import { isTrusted } from './core/rule.ts';
import { placeOf, RuleSet } from './core/rule-set.ts';
import { wordsOfRules } from './core/words.ts';
import type { AnswerKey } from './keys/answer-keys.ts';
import { LAYERS } from './layers/index.ts';
import type { PencilType } from './type.ts';

const LARGEST_SIDE = 200;
const USUAL_SIZE = '10x10';

export interface PencilDefinition {
  /** Lower-case letters, digits and hyphens. */
  readonly name: string;
  /** Its name as a heading, if that is not just its words with capitals. */
  readonly title?: string;
  readonly aliases?: readonly string[];
  readonly rules: readonly Rule[];
  readonly key?: AnswerKey;
  /** The size of a new puzzle, unless another is asked for. */
  readonly size?: string;
  /** The text of a small puzzle, for `mazewright types`. */
  readonly example?: string;
  /** @internal Who invented or published it, as a sentence. */
  readonly credit?: string;
  /** @internal The puzz.link genre with exactly these rules. */
  readonly genre?: Genre;
  /** @internal Penpa+'s tag for exactly these rules. */
  readonly penpaTag?: string;
  /** @internal The types whose puzz.link boards it shares. */
  readonly variantOf?: readonly PuzzleType[];
}

/** The rules once each twist among them has had its way. */
export const twisted = (rules: readonly Rule[]): readonly Rule[] =>
  rules.reduce((all, twist) => twist.rewrite?.(all) ?? all, rules);

function ruleSetOf({ name, aliases = [], rules, key }: PencilDefinition): RuleSet {
  requireNames(name, aliases);
  const isFromCatalogue = rules.every((rule) => rule.parameters && isTrusted(rule));
  const ruleSet = new RuleSet(twisted(rules), LAYERS, isFromCatalogue);
  if (key && (typeof key.of !== 'function' || !Array.isArray(key.uses))) {
    throw new RuleError(`the key of ${name} should be an answer key, such as bulbsPerRow()`);
  }
  const missing = key?.uses.find((used) => !ruleSet.layers.some((layer) => layer.name === used));
  if (missing) throw new RuleError(`the key of ${name} needs "${missing}", which none of its rules uses`);
  return ruleSet;
}

/** Makes a type from a list of rules that can go together. */
export function definePencilPuzzle(definition: PencilDefinition): PuzzleType {
  const ruleSet = ruleSetOf(definition);
  const { key, size = USUAL_SIZE } = definition;
  const usualSize = parseSize(size);
  if (!(usualSize.rows > 0 && usualSize.columns > 0))
    throw new RuleError(`the size of ${definition.name} should be rows and columns, such as '${USUAL_SIZE}'`);
  const type: PencilType = {
    name: definition.name,
    title: titleOf(definition),
    family: 'pencil',
    aliases: definition.aliases ?? [],
    rules: wordsOfRules(ruleSet),
    rulesFor: (puzzle) => wordsOfRules(ruleSet, ruleSet.board(puzzle)),
    answerKey: key?.says,
    example: definition.example,
    listedRules: definition.rules,
    ruleSet,
    key,
    usualSize,
    keys: ruleSet.keys,
    largest: LARGEST_SIDE,
    sideOfOneLine: ruleSet.rules.find((rule) => rule.sideOfOneLine)?.sideOfOneLine,
    usualRegions: (size) => ruleSet.usualRegions(size),
    links: {
      genre: definition.genre,
      variantOf: [...new Set(definition.variantOf?.flatMap(({ links }) => links?.genre ?? links?.variantOf ?? []))],
      penpaTag: definition.penpaTag,
    },
    credit: definition.credit,
    measure: formatSize,
    validate(puzzle, warn) {
      if (!wantsRectangles(ruleSet) && !ruleSet.rules.some(({ checkBoard }) => checkBoard)) return;
      const board = ruleSet.board(puzzle);
      const misshapen = misshapenRegions(ruleSet, board).map(([first]) => placeOf(first, board));
      if (misshapen.length > 0) {
        const what = misshapen.length === 1 ? 'this region is not a rectangle' : 'these regions are not rectangles';
        warn(`${namePlaces(misshapen, board)}: ${what}, which is allowed but not customary`);
      }
      for (const { rule, where, problem = quoted(rule.says, board) } of ruleSet.boardBreaches(board)) {
        const places = where.map((item) => placeOf(item, board));
        warn(places.length > 0 ? `${namePlaces(places, board)}: ${problem}` : problem);
      }
    },
  };
  return type;
}

/** @internal For a built-in variant or hybrid with a name of its own: its rules, and the genres that draw its boards. */
export const madeOf = (
  parts: readonly PuzzleType[],
  changes?: RuleChanges<Rule>,
): Pick<PencilDefinition, 'rules' | 'variantOf'> => ({
  rules: changedRules(
    parts.map((part) => (part as PencilType).listedRules),
    changes,
  ),
  variantOf: parts,
});
