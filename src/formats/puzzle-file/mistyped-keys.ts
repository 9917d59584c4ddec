// A rule that is mistyped among free text would pass as a title or a note, and the puzzle be judged without it.
import { InputError } from '../../base/errors.ts';
import type { Size } from '../../base/grid.ts';
import { looksLikeRow, withoutTrailingSeparators } from '../../base/text/lines.ts';
import { editDistance, plain } from '../../base/words.ts';
import type { Key, ValueKey } from '../../core/keys.ts';
import type { PuzzleType } from '../../core/puzzle-type.ts';

/** A line that is nearly a key, and what the key would be. */
export interface Typo {
  readonly text: string;
  readonly name: string;
  readonly value: string;
}

/** A way to take a line as a name and a value. */
interface Reading {
  readonly name: string;
  readonly value: string;
  /** Whether `:` or `=` stands between them, and not only what a sentence has too. */
  readonly hasSign: boolean;
}

/** The less a line looks like a key, the more its value has to: any one word, a value and a remark, or a value alone. */
type Strictness = 'word' | 'beginning' | 'whole';

type Fits = (value: string, strictness: Strictness, nextLine: string) => boolean;

/** For each key that is looked for, whether a text could be meant as its value. */
export type ValueTests = ReadonlyMap<string, Fits>;

/** Keys that have no bearing on the verdict. */
const HARMLESS = ['locked', 'marked', 'letters'];

/** A line is known by its beginning. */
const MOST_CHARACTERS = 200;
const BULLET = /^[\s,;"'*+>-]*/;
const SETTING = /^([a-z][\w .()-]{0,40}?)["'*\s]*[:=][\s,;"'*=>]*(.*)$/is;
const LEADING_WORD = /[a-z][\w-]*(?:[\s,;"]+(?:- +)?|$)/giy;
const MOST_WORDS = 4;
/** "Intended time: 5" tells solvers something else than `intended:` does. */
const OTHER_MEASURE = /^(time|minutes|date|year|difficulty|level|grade|rating|points|score|ages?|audience|for)$/;

const ANY_BOARD: Size = { rows: 1e9, columns: 1e9 };
const PLACE = /^(r\d+c\d+|\(?\d+[\s,]+\d[\d\s,]*\)?)$/i;
/** These keys take almost any word as they are read, and are judged later against the board. */
const SHAPES: Readonly<Record<string, RegExp>> = { start: PLACE, finish: PLACE, also: /^[\w-]+\s*=/ };

function reads(key: ValueKey, text: string): boolean {
  try {
    key.read(text, ANY_BOARD);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function isValueOf(name: string, key: ValueKey, text: string, strictness: Strictness): boolean {
  // A title such as "Fall 1" is no `full: yes`.
  const isYesOrNo = /^(y|n|on|off)$/i.test(text) || (strictness !== 'whole' && /^[01]$/.test(text));
  if (key.words) return reads(key, text) || (key.words.includes('yes') && isYesOrNo);
  if (Object.hasOwn(SHAPES, name)) return SHAPES[name].test(text);
  if (!reads(key, 'anything')) return reads(key, text);
  // Where any word would do, only numbers, cells and lists of short names tell a value from a sentence.
  return looksLikeRow(text) && /\d|\S \S+ \S/.test(text);
}

function couldBeValue(name: string, key: ValueKey, value: string, strictness: Strictness): boolean {
  if (strictness === 'word' && /^\S+$/.test(value)) return true;
  const bare = value.replace(/[.!"'*]$/, '').replace(/ (moves|steps|cells)$/i, '');
  const beginnings = [bare.split(/[,;] | [(#/-]/)[0], /^\S*\d\S*/.exec(bare)?.[0] ?? ''];
  return [bare, ...(strictness === 'whole' ? [] : beginnings)].some(
    (text) => text !== '' && isValueOf(name, key, text, strictness),
  );
}

function couldBeBlock({ layout }: Key, value: string, nextLine: string): boolean {
  if (value === '') return looksLikeRow(nextLine);
  return layout === 'margin' && /^[\d.?\s,;]{3,}$/.test(value);
}

/** The keys that would change the verdict, and are not set. */
export function valueTestsOf(type: PuzzleType, isSet: (name: string) => boolean): ValueTests {
  const valueTests = new Map<string, Fits>();
  for (const [name, key] of Object.entries(type.keys)) {
    if (HARMLESS.includes(name) || (isSet(name) && name !== 'also')) continue;
    valueTests.set(name, (value, strictness, nextLine) =>
      key.layout === 'value' ? couldBeValue(name, key, value, strictness) : couldBeBlock(key, value, nextLine),
    );
  }
  return valueTests;
}

/** A size in free text is a slip only if it is not the board's own, whichever way round. */
export function sizeTest({ rows, columns }: Size): ValueTests {
  const spellings = [`${rows}x${columns}`, `${columns}x${rows}`];
  const isOther: Fits = (value) =>
    rows > 0 && /^\d+ ?[x*] ?\d+$/i.test(value) && !spellings.includes(value.replace(/\D+/, 'x'));
  return new Map([['size', isOther]]);
}

function isTypoOf(word: string, right: string): boolean {
  let most = 2;
  if (right.length < 4) most = 0;
  else if (right.length < 7) most = 1;
  if (right.length > 5 && word.startsWith(right.slice(0, 5)) && word.length <= right.length + 2) return true;
  if (Math.abs(word.length - right.length) > most) return false;
  // Most words are told apart by their letters, far faster than by their distance.
  let strangers = 0;
  for (const letter of word) if (!right.includes(letter)) strangers++;
  return strangers <= most && editDistance(word, right) <= most;
}

/** How a name is like a key: the same or a slip of the hand, or with words more or fewer, as in "Intended length". */
function likeness(words: readonly string[], name: string): 'slip' | 'reworded' | undefined {
  const parts = name.split('-');
  if (isTypoOf(words.join(''), parts.join(''))) return 'slip';
  if (words.length > parts.length + 2 || words.some((word) => OTHER_MEASURE.test(word))) return undefined;
  const has = (part: string): boolean =>
    words.some((word) => isTypoOf(word, part) || (parts.length > 1 && word.startsWith(part)));
  return parts.every(has) || (words.length === 1 && has(parts[0])) ? 'reworded' : undefined;
}

function readingsOf(text: string): Reading[] {
  const head = { text: plain(text.slice(0, MOST_CHARACTERS)), line: 0, column: 0 };
  const line = withoutTrailingSeparators(head).text.replace(BULLET, '').replace(/\s+/g, ' ');
  const setting = SETTING.exec(line);
  if (setting) return [{ name: setting[1], value: setting[2], hasSign: true }];
  return [...line.matchAll(LEADING_WORD)].slice(0, MOST_WORDS).map(({ 0: word, index }) => {
    const end = index + word.length;
    return { name: line.slice(0, end), value: line.slice(end), hasSign: false };
  });
}

function strictnessFor(
  { name: written, hasSign }: Reading,
  words: readonly string[],
  name: string,
): Strictness | undefined {
  const like = likeness(words, name);
  if (like !== 'slip' || !hasSign) return like && 'whole';
  // A short word is often one letter from another, as "fill" is from "full".
  const isPlainlyKey = words.join('') === name.replaceAll('-', '') || (name.length > 6 && !/[A-Z]/.test(written));
  return isPlainlyKey ? 'word' : 'beginning';
}

/** The first line whose name is nearly that of a key, and whose value that key could have. */
export function findTypo(lines: readonly string[], valueTests: ValueTests): Typo | undefined {
  const parts = [...valueTests.keys()].flatMap((name) => [...name.split('-'), name.replaceAll('-', '')]);
  const isNearAny = (word: string): boolean => parts.some((part) => word.startsWith(part) || isTypoOf(word, part));
  for (const [index, text] of lines.entries()) {
    if (text.length < 4 || text === lines[index - 1]) continue;
    const nextLine = lines[index + 1] || lines[index + 2] || '';
    for (const reading of readingsOf(text)) {
      const words = reading.name.toLowerCase().match(/[a-z0-9]+/g) ?? [];
      // Notes may be long, and few of their lines get past this.
      if (!words.some(isNearAny) && !isNearAny(words.join(''))) continue;
      for (const [name, fits] of valueTests) {
        const strictness = strictnessFor(reading, words, name);
        if (strictness && fits(reading.value, strictness, nextLine)) return { text, name, value: reading.value };
      }
    }
  }
  return undefined;
}
