// The `also:` lines of a maze: further goals on the same board, with some keys changed.
import { InputError } from '../../base/errors.ts';
import { type Span, slice, trimmed } from '../../base/text/lines.ts';
import { nearest, plain, quote } from '../../base/words.ts';
import type { PuzzleType } from '../../core/puzzle-type.ts';
import type { Registry } from '../../core/registry.ts';
import { CHANGE_KEYS } from '../../core/variants.ts';
import { isChangeKey, isKnownKey } from './key-lines.ts';
import type { Section } from './sections.ts';

export interface Goal {
  readonly type: PuzzleType;
  /** The keys that the line sets, and that its type has. */
  readonly changed: readonly string[];
  /** All the keys and blocks of the goal, as if it were a puzzle of its own. */
  readonly sections: Map<string, Section>;
}

/** A value runs to the next `key=`, so it reads the same with or without its quotes. */
function readChanges(line: Span, main: PuzzleType): Map<string, Section> {
  const heads = [...plain(line.text).matchAll(/(?<=^|[\s,;])([a-z][a-z0-9-]*)\s*=/gi)];
  if (heads[0]?.index !== 0)
    throw new InputError(`also: ${quote(line.text)} should be key=value pairs, such as reverse=yes intended=31`, line);
  const changes = new Map<string, Section>();
  heads.forEach((head, index) => {
    const name = head[1].toLowerCase();
    const label = { ...slice(line, head.index), text: `${name}:` };
    if (changes.has(name)) throw new InputError(`this also: sets ${name} twice`, label);
    const written = slice(line, head.index + head[0].length, heads[index + 1]?.index);
    // In a list of rules, commas tell one from the next.
    const between = isChangeKey(name, main) ? /[\s“”„]+/g : /[\s,;“”„]+/g;
    const words = written.text.replace(/(?<![\s,;])[\s,;]+$/, '').replace(between, ' ');
    const value = trimmed({ ...written, text: words.trim().replace(/^['‘](.*)['’]$/, '$1') });
    changes.set(name, { label, value, lines: [], prose: [], tabbed: false });
  });
  return changes;
}

/** A goal has the `with:` and `without:` of the main one, unless it sets them itself. */
function typeOfGoal(
  changes: ReadonlyMap<string, Section>,
  main: PuzzleType,
  line: Span,
  registry: Registry,
): PuzzleType {
  const names = CHANGE_KEYS.filter((name) => isChangeKey(name, main));
  if (!['type', ...names].some((name) => changes.has(name))) return main;
  const typeName = changes.get('type')?.value ?? { ...line, text: main.name };
  const lists = names.map((name) => [
    name,
    [changes.get(name)?.value ?? { ...line, text: main.variant?.changes[name] ?? '' }],
  ]);
  return registry.require(typeName.text, typeName, Object.fromEntries(lists));
}

export function readGoal(
  line: Span,
  sections: ReadonlyMap<string, Section>,
  main: PuzzleType,
  registry: Registry,
): Goal {
  const changes = readChanges(line, main);
  const typeName = changes.get('type')?.value;
  const type = typeOfGoal(changes, main, line, registry);
  if (!type.keys.also) throw new InputError(`${type.name} cannot be a goal of a maze`, typeName);
  for (const [name, { label }] of changes) {
    const key = type.keys[name] ?? main.keys[name];
    if (name === 'type' || name === 'title') continue;
    if (!isKnownKey(name, type) && !isKnownKey(name, main)) {
      const { word } = nearest(name, ['type', ...Object.keys(type.keys)]);
      throw new InputError(`${type.name} has no key ${quote(name)}; the nearest is ${word}=`, label);
    }
    if (name === 'also' || name === 'size' || (key && key.layout !== 'value'))
      throw new InputError(`also: cannot set ${name}, since its goal is on the same board`, label);
  }
  const inherited = [...sections].filter(([name]) => name !== 'intended' && name !== 'also');
  // The value of type= may bring rules too.
  const otherLists = CHANGE_KEYS.filter((name) => type.variant?.changes[name] !== main.variant?.changes[name]);
  return {
    type,
    changed: [...new Set([...changes.keys(), ...otherLists])].filter((name) => isKnownKey(name, type)),
    sections: new Map([...inherited, ...changes].filter(([name]) => isKnownKey(name, type))),
  };
}

/** The clean text of a goal's line, from the clean values of its keys. */
export function formatGoal({ type, changed }: Goal, values: Readonly<Record<string, string>>): string {
  const pairs = (changed.length > 0 ? changed : ['type']).map((name) => {
    const value = name === 'type' ? type.name : (values[name] ?? '');
    return `${name}=${/\s/.test(value) ? `"${value}"` : value}`;
  });
  return pairs.join(' ');
}
