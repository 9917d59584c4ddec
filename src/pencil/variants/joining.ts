// Types from rules that have not been tried together before.
import { controls } from '../../base/controls.ts';
import { BoardError } from '../../base/errors.ts';
import { formatSize, type Size } from '../../base/grid.ts';
import type { PuzzleType } from '../../core/puzzle-type.ts';
import type { Rule } from '../core/rule.ts';
import { definePencilPuzzle, type PencilDefinition, twisted } from '../define.ts';
import type { AnswerKey } from '../keys/answer-keys.ts';
import type { PencilType } from '../type.ts';
import { IN_MODULE, inFile, inWords, onList, overlapsFor, refuseClashes, type Voice } from './clashes.ts';
import { withJointWords } from './joint-words.ts';

/** On a larger board it takes long to find regions that suit two layers at once. */
const FOR_SHARED_REGIONS: Size = { rows: 7, columns: 7 };

function joined(definition: PencilDefinition, voice: Voice): PuzzleType {
  refuseClashes(definition.rules, voice);
  const overlaps = overlapsFor(twisted(definition.rules), voice);
  const type = definePencilPuzzle(definition);
  const validate: PuzzleType['validate'] = (puzzle, warn) => {
    for (const overlap of overlaps) {
      for (const [row, texts] of puzzle.blocks[overlap.block]?.entries() ?? []) {
        const column = texts.indexOf(overlap.text as string);
        if (column >= 0) throw new BoardError(inWords(overlap, voice), overlap.block, [row, column]);
      }
    }
    type.validate?.(puzzle, warn);
  };
  return { ...type, validate };
}

/** Makes a setter's type from a list of rules. Throws a `RuleError` if they cannot go together. */
export const defineOwnType = (definition: PencilDefinition): PuzzleType => joined(definition, IN_MODULE);

/** The answer key of a part, if the rules that it is made from are all still there, and it leaves no layer out. */
function keyOf(parts: readonly PencilType[], rules: readonly Rule[]): AnswerKey | undefined {
  const isKept = ({ name }: Rule): boolean => rules.some((rule) => rule.name === name);
  return parts.find(({ key, listedRules }) => {
    const sources = listedRules.filter(({ uses }) => uses.some((layer) => key?.uses.includes(layer)));
    const foundations = sources.filter(({ owns, tokens }) => owns || tokens);
    const isOwn = (layer: string): boolean => listedRules.some(({ uses }) => uses.some((used) => used === layer));
    return key && sources.some(isKept) && foundations.every(isKept) && rules.every(({ uses }) => uses.every(isOwn));
  })?.key;
}

/** The smallest of the usual sizes, since joined rules leave fewer solutions. A Sudoku's boxes have to fit it. */
function sizeOf(parts: readonly PencilType[], rules: readonly Rule[]): Size {
  const sizes = [...parts.map(({ usualSize }) => usualSize), ...rules.flatMap(({ usualSize }) => usualSize ?? [])];
  const ofRegions = rules.filter(({ regionPenalty }) => regionPenalty).flatMap(({ uses }) => uses);
  const derived = rules.map(({ derives }) => derives?.layer);
  if (new Set(ofRegions.filter((layer) => !derived.includes(layer))).size > 1) sizes.push(FOR_SHARED_REGIONS);
  const fitting = sizes.filter((size) => rules.every(({ usualRegions }) => !usualRegions || usualRegions(size)));
  const candidates = fitting.length > 0 ? fitting : [{ rows: 6, columns: 6 }];
  return candidates.reduce((least, size) => (size.rows * size.columns < least.rows * least.columns ? size : least));
}

/** Makes a variant or a hybrid of some types. */
export function defineVariant(parts: readonly PencilType[], rules: readonly Rule[]): PuzzleType {
  const voice = inFile(parts.flatMap(({ listedRules }) => listedRules));
  refuseClashes(rules, controls.ticked ? onList(controls.ticked) : voice);
  const key = keyOf(parts, twisted(rules));
  return joined(
    {
      name: parts[0].name,
      rules: withJointWords(rules),
      key,
      size: formatSize(sizeOf(parts, rules)),
      variantOf: parts,
    },
    voice,
  );
}
