// A settings file: lines of `key: value`, as in a puzzle file.
import { InputError } from '../errors.ts';
import { listed, nearest, plain, quote } from '../words.ts';
import { decodeText } from './decode.ts';
import { linesOf, type Span, slice, trimmed } from './lines.ts';

export interface SettingsFormat {
  readonly keys: readonly string[];
  /** The keys that may stand on several lines. */
  readonly repeatable: readonly string[];
  /** A line to show in messages. */
  readonly example: string;
}

const bare = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

function keyOf(written: string, line: Span, { keys }: SettingsFormat): string {
  const key = keys.find((known) => bare(known) === bare(written));
  if (key) return key;
  const { word, isClose } = nearest(written.toLowerCase(), keys);
  const advice = isClose ? `did you mean "${word}"?` : `there are ${listed(keys)}`;
  throw new InputError(`there is no setting ${quote(written)}; ${advice}`, line);
}

export class SettingsFile {
  private readonly values = new Map<string, Span[]>();

  constructor(content: string | Uint8Array, format: SettingsFormat) {
    for (const line of [...linesOf(decodeText(content))].map(trimmed)) {
      if (line.text === '' || /^(\/\/|#)/.test(line.text)) continue;
      const colon = line.text.search(/[:=：]/);
      if (colon < 1)
        throw new InputError(
          `${quote(line.text)} should be a setting such as "${format.example}", or begin with //`,
          line,
        );
      const key = keyOf(line.text.slice(0, colon).trim(), line, format);
      const value = trimmed(slice(line, colon + 1));
      if (value.text === '') continue;
      const earlier = this.values.get(key) ?? [];
      if (earlier.length > 0 && !format.repeatable.includes(key))
        throw new InputError(`"${key}" is set on line ${earlier[0].line} already; keep one of the two`, line);
      earlier.push(value);
      this.values.set(key, earlier);
    }
  }

  get isEmpty(): boolean {
    return this.values.size === 0;
  }

  /** The whole rest of each of a key's lines, with its place. */
  spans(key: string): readonly Span[] {
    return this.values.get(key) ?? [];
  }

  /** Free text, as it is written. */
  texts(key: string): string[] {
    return this.spans(key).map(({ text }) => text);
  }

  /** `reader` gets the value without quotation marks or a comment, and its errors get the key and the place. */
  read<Value>(key: string, reader: (text: string) => Value): Value | undefined {
    const [value] = this.spans(key);
    const text = plain(value?.text ?? '')
      .replace(/\s+/g, ' ')
      .replace(/(^| )(\/\/|#).*/, '')
      .replace(/^["'“‘](.*)["'”’]$/, '$1');
    try {
      return text === '' ? undefined : reader(text);
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${key}: ${error.message}`, value) : error;
    }
  }
}

export function oneOf<Word extends string>(text: string, words: readonly Word[]): Word {
  const word = words.find((known) => known === text.toLowerCase());
  if (word) return word;
  throw new InputError(`${quote(text)} should be ${listed(words, 'or')}`);
}
