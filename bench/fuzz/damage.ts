// The ways in which a valid text is damaged.

export type Chance = () => number;

export const pick = <Item>(items: readonly Item[], chance: Chance): Item => items[Math.floor(chance() * items.length)];

/** Long enough that a reader whose time grows with the square of its input runs past its budget. */
const REPEAT_LENGTH = 60_000;

const NUMBERS = ['0', '-1', '201', '99999', '4294967296', '9007199254740993', '1e9', '0.5', '9'.repeat(400)];
const PIECES = [
  ...'\n\r\t ,;":.#*?_-|+/\\=%&019azS()[]{}<>█\0\u202e😀',
  '```\n',
  '---\n',
  '// ',
  '__proto__',
  'constructor',
];
const VALUES = ['null', 'true', '7', '-1', '""', '"x"', '"__proto__"', '[]', '{}', '[null]', '[[1]]', '{"toString":1}'];

type Damage = (text: string, other: string, chance: Chance) => string;

const placeIn = (text: string, chance: Chance): number => Math.floor(chance() * (text.length + 1));

function replaceAnywhere(text: string, chance: Chance, piece: (old: string) => string): string {
  const start = placeIn(text, chance);
  const end = start + pick([0, 1, 1, 2, 3, 8], chance);
  return text.slice(0, start) + piece(text.slice(start, end)) + text.slice(end);
}

function replaceMatch(text: string, pattern: RegExp, chance: Chance, piece: (old: string) => string): string {
  const match = pick([...text.matchAll(pattern)], chance);
  return match ? text.slice(0, match.index) + piece(match[0]) + text.slice(match.index + match[0].length) : text;
}

const repeated = (piece: string): string => piece.repeat(Math.ceil(REPEAT_LENGTH / (piece.length || 1)));

const SLIPS: readonly Damage[] = [
  (text, _, chance) => text.slice(0, placeIn(text, chance)),
  (text, other, chance) => text.slice(0, placeIn(text, chance)) + other.slice(placeIn(other, chance)),
  (text, other, chance) => replaceMatch(text, /.*\n/g, chance, (line) => `${pick(other.split('\n'), chance)}\n${line}`),
  (text, _, chance) => replaceMatch(text, /.*\n/g, chance, () => ''),
  (text, _, chance) => replaceMatch(text, /\d+/g, chance, () => pick(NUMBERS, chance)),
  (text, _, chance) => replaceAnywhere(text, chance, () => ''),
  (text, _, chance) => replaceAnywhere(text, chance, () => pick(PIECES, chance)),
  (text, other, chance) => replaceAnywhere(text, chance, () => other.charAt(placeIn(other, chance))),
];

const REPEATS: readonly Damage[] = [
  (text, _, chance) => replaceAnywhere(text, chance, (old) => repeated(old || pick(PIECES, chance))),
  (text, _, chance) => replaceMatch(text, /[^\w\n]|\d/g, chance, repeated),
  // A pattern goes back over a run only if it fails after it.
  (text, _, chance) => replaceMatch(text, /[^\w\n]|\d/g, chance, (old) => `${repeated(old)}x`),
  (text, _, chance) => replaceMatch(text, /.*\n/g, chance, repeated),
];

/** Leaves the JSON well formed, so that the damage reaches the code behind the parser. */
const otherValue: Damage = (text, _, chance) =>
  replaceMatch(text, /"(?:[^"\\]|\\.)*"|\[[^[\]]*\]|\{[^{}]*\}|\d+|true|false/g, chance, () => pick(VALUES, chance));

/** `other` is a second sample, from which pieces are spliced in. */
export function damaged(text: string, other: string, hasJson: boolean, chance: Chance): string {
  let result = text;
  for (let count = pick([1, 1, 2, 3], chance); count > 0; count--)
    result = (hasJson && chance() < 0.7 ? otherValue : pick(SLIPS, chance))(result, other, chance);
  // Repeats take most of the time, so there are fewer of them.
  return chance() < 0.15 ? pick(REPEATS, chance)(chance() < 0.5 ? text : result, other, chance) : result;
}
