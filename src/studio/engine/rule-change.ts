// A draft with a rule added or dropped, which is written under `with:` or `without:`.
import { withControls } from '../../base/controls.ts';
import { START } from '../../base/errors.ts';
import { listed, plural } from '../../base/words.ts';
import type { Composing } from '../../core/abilities.ts';
import { blankBlock, isList, type Key, tokensOf } from '../../core/keys.ts';
import { filled, mapped, type Revision, type Rows, unlessEmpty } from '../../core/play/editor.ts';
import type { Puzzle, PuzzleType } from '../../core/puzzle-type.ts';
import type { Registry } from '../../core/registry.ts';
import { entryOf, type NamedRule, type RuleKind, ruleFromWords } from '../../core/rule-kind.ts';
import { EMPTY, OPEN_PLACE, spell } from '../../core/token.ts';

/** A rule is dropped, or else holds with these arguments. */
export interface RuleChange {
  readonly name: string;
  readonly words?: readonly string[];
}

export const composingOf = ({ family }: PuzzleType, { composers }: Registry): Composing =>
  composers[family]?.() as Composing;

/** Those that its genres have of themselves. */
export const usualRules = (type: PuzzleType, registry: Registry): NamedRule[] =>
  registry.partsOf(type.name).flatMap(composingOf(type, registry).rulesOf);

/** Throws an `InputError` that says why, if the rules could not go together. */
export function typeWith(type: PuzzleType, { name, words }: RuleChange, registry: Registry): PuzzleType {
  const others = (key: string): string[] =>
    type.variant?.changes[key]?.split(', ').filter((entry) => entry.split(' ')[0] !== name) ?? [];
  const usual = usualRules(type, registry).filter((rule) => rule.name === name);
  const entry = words && entryOf(ruleFromWords(registry.catalogueFor(type).get(name) as RuleKind<NamedRule>, words));
  const isUsual = usual.some((rule) => !rule.switchedBy && entryOf(rule) === entry);
  const drops = usual.some(({ switchedBy }) => !entry || !switchedBy) && !isUsual;
  const listOf = (entries: readonly string[]) => [{ ...START, text: entries.join(', ') }];
  const changes = {
    without: listOf([...others('without'), ...(drops ? [name] : [])]),
    with: listOf([...others('with'), ...(entry && !isUsual ? [entry] : [])]),
  };
  return withControls({ ticked: name }, () => registry.require(type.name, START, changes));
}

const isRead = (key: Key, text: string): boolean =>
  text === EMPTY || text === OPEN_PLACE || spell(tokensOf(key), text) !== undefined;

/** What a block keeps under other rules. */
function keptOf(rows: Rows, key: Key): Rows | undefined {
  if (key.layout === 'groups')
    return unlessEmpty(rows.filter(([clue]) => key.group?.shape === 'line' || isRead(key, clue)));
  if (key.layout === 'words') return rows;
  const blank = key.layout === 'grid' && key.full ? OPEN_PLACE : EMPTY;
  return mapped(rows, (text) => (isRead(key, text) ? text : blank));
}

/** The keys and blocks that a draft has as another type, and in words what it loses by that. */
export function refitted(draft: Puzzle, type: PuzzleType): { revision: Revision; lost: string | undefined } {
  const blocks: Record<string, Rows | undefined> = {};
  const lost = Object.keys(draft.keys).filter((name) => name in draft.type.keys && !(name in type.keys));
  let clues = 0;
  for (const [name, rows] of Object.entries(draft.blocks)) {
    const [before, key] = [draft.type.keys[name], type.keys[name]];
    const kept = key?.layout === before.layout ? keptOf(rows, key) : undefined;
    blocks[name] = kept;
    if (!kept && String(rows) !== String(blankBlock(before, draft))) lost.push(name);
    else if (kept && isList(key)) clues += rows.length - kept.length;
    else if (kept)
      clues += kept.flatMap((texts, row) => texts.filter((text, column) => text !== rows[row][column])).length;
  }
  for (const [name, key] of Object.entries(type.keys))
    if (key.layout === 'grid' && key.required)
      blocks[name] ??= key.full ? filled(draft, () => 'a') : blankBlock(key, draft);
  const showsSize = Object.entries(blocks).some(([name, rows]) => rows && !isList(type.keys[name]));
  const board = Object.entries(type.keys).find(([, key]) => 'isBoard' in key);
  if (!showsSize && board) blocks[board[0]] = blankBlock(board[1], draft);
  const gone = Object.fromEntries([...lost, 'with', 'without'].map((name) => [name, undefined]));
  const losses = [...(clues > 0 ? [plural(clues, 'clue')] : []), ...lost.map((name) => `"${name}:"`)];
  return {
    revision: { keys: { ...gone, ...type.variant?.changes }, blocks },
    lost: losses.length > 0 ? listed(losses) : undefined,
  };
}
