// The `with:` and `without:` lines. Like `type:`, they say what the other keys are, and so are read before those.
import { InputError } from '../../base/errors.ts';
import { type Span, trimmed } from '../../base/text/lines.ts';
import { editDistance, listed, quote } from '../../base/words.ts';
import type { PuzzleType } from '../../core/puzzle-type.ts';
import type { Registry } from '../../core/registry.ts';
import { entryOf } from '../../core/rule-kind.ts';
import { CHANGE_KEYS, type ChangeKey, fullNameOf, namesRules, type WrittenChanges } from '../../core/variants.ts';
import { PROSE_KEYS } from '../free-text.ts';
import type { Source } from '../sources.ts';
import { asKeyLine, endsProse, isChangeKey, type KeyLine, keyValue } from './key-lines.ts';
import { RecordReader } from './records.ts';

const COLON_OR_QUOTE = /[:："]/g;
const MOST_SUGGESTED = 3;

/** Among notes, such a line counts only if it lists rules: "with: thanks to my testers" stays a note. */
function changesIn(source: Source, type: PuzzleType, registry: Registry): Record<ChangeKey, Span[]> {
  const changes: Record<ChangeKey, Span[]> = { without: [], with: [] };
  if (!/with(out)?\s*[:：]/i.test(source.text)) return changes;
  const reader = new RecordReader(source.text, source.line);
  let isInProse = false;
  for (let line = reader.read(); line; reader.skipTo(COLON_OR_QUOTE), line = reader.read()) {
    const key = asKeyLine(line);
    if (!key) continue;
    const value = keyValue(key, true);
    if (isChangeKey(key.name, type)) {
      isInProse &&= !namesRules(value, registry.catalogueFor(type));
      // A second such line is reported with the other keys.
      if (!isInProse) changes[key.name as ChangeKey][0] ??= value;
    } else if (!isInProse || (endsProse(key, type) && key.name !== 'instructions'))
      isInProse = PROSE_KEYS.includes(key.name) && value.text === '';
  }
  return changes;
}

/** The type that a puzzle's `type:` line names, with the changes of its other lines and any `further` ones. */
export function typeOfSource(
  source: Source,
  typeLine: KeyLine,
  registry: Registry,
  further: WrittenChanges = {},
): PuzzleType {
  const name = keyValue(typeLine, false);
  const own = changesIn(source, registry.partsOf(name.text, name)[0], registry);
  const all = CHANGE_KEYS.map((key) => [key, [...own[key], ...(further[key] ?? [])]]);
  return registry.require(name.text, name, Object.fromEntries(all));
}

/** The rules that would give a type this key or block. */
function rulesThatBring(name: string, type: PuzzleType, registry: Registry): string[] {
  const composing = registry.composers[type.family]?.();
  const rules = [...registry.catalogueFor(type).values()].map((kind) => kind.example());
  const bringers = rules.filter((rule) => {
    const { keys = [], clues = [] } = composing?.factsOf(rule) ?? {};
    return keys.includes(name) || clues.some(({ blocks }) => blocks.includes(name));
  });
  const fitting = bringers.filter((rule) => fits(type, entryOf(rule), registry));
  // One that builds on what the type has is likelier to be meant than one that would fit any type.
  const akin = fitting.filter((rule) => composing?.factsOf(rule).needs.length);
  return (akin.length > 0 ? akin : fitting).map(entryOf);
}

function fits(type: PuzzleType, entry: string, registry: Registry): boolean {
  try {
    registry.require(`${fullNameOf(type)} with ${entry}`);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** What to write for a key or block whose rule a type lacks, if there is such a rule. */
export function adviceOnRule(name: string, type: PuzzleType, registry: Registry): string | undefined {
  const rules = rulesThatBring(name, type, registry);
  if (rules.length === 0) return undefined;
  const how = type.variant?.changes.with ? 'that to the line with:' : `the line "with: ${rules[0]}"`;
  if (rules.length === 1) return `it belongs to the rule ${rules[0]}, so add ${how}`;
  const some = listed(rules.slice(0, MOST_SUGGESTED), 'or');
  return `it belongs to a rule such as ${some}, so name one under with:`;
}

/** A word and then what may be a list of rules. */
const NEAR_CHANGE = /^[\s,;"*>-]*([a-z]{3,8})\s*[:=,;\s][\s,;"]*([a-z].{0,200})$/i;

/** Whether a line of notes begins like a `with:` line, so that it has to be quoted to stay a note. */
export const opensLikeChange = (text: string): boolean => /^\W*with(out)?\s*[:：=]/i.test(text);

/** A line of free text that is a mistyped `with:`, or a block of groups whose rule is missing, and what to say of it. */
export function findLostRule(lines: readonly string[], type: PuzzleType, registry: Registry): [string, string] | [] {
  for (const [index, text] of lines.entries()) {
    const [, block] = /^[\s,;"]*([a-z-]+):[\s,;"]*$/i.exec(text) ?? [];
    const advice =
      block &&
      /\br\d+c\d+[\s,;]+r\d/i.test(lines[index + 1] ?? '') &&
      adviceOnRule(block.toLowerCase(), type, registry);
    if (advice) return [text, `${quote(text.trim())} looks like a block; ${advice}`];
    const [, word = '', list = ''] = NEAR_CHANGE.exec(text) ?? [];
    const key = CHANGE_KEYS.find((name) => word.length > 3 && editDistance(word.toLowerCase(), name) <= 1);
    // A title such as "With pearls" is no list.
    if (!key || !(list.includes('-') || /[:=]/.test(text) || word === key)) continue;
    if (namesRules(trimmed({ text: list, line: 1, column: 1 }), registry.catalogueFor(type)))
      return [
        text,
        `${quote(text.trim())} looks like a key; write ${quote(`${key}: ${list.trim()}`)}, or reword it if it is only text`,
      ];
  }
  return [];
}
