import { detect } from 'jschardet';
import { InputError } from '../errors.ts';
import { pace } from '../pace.ts';

export const LARGEST_FILE = 64 * 2 ** 20;
export const tooLarge = (): InputError =>
  new InputError('this is larger than the limit of 64 MiB; split it into several files');
const notText = (): InputError =>
  new InputError('this is not a text file; save it as plain text, or from a spreadsheet as CSV');

/** What editors and spreadsheets save, by jschardet's name and the web's. A title is too short to tell more apart. */
const ENCODINGS: Readonly<Record<string, string>> = {
  'utf-8': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  'Windows-1252': 'windows-1252',
  CP932: 'shift_jis',
};
const LONGEST_SAMPLE = 2 ** 16;
const LINE_FEED = 0x0a;
const RETURN = 0x0d;
const SPACE = 0x20;
const LAST_ASCII = 0x7f;

const UTF_8 = new TextDecoder();
const isGarbled = (text: string): boolean => text.includes('\ufffd') || text.includes('\0');

/** Whether a file is read without jschardet, which is loaded only when it is needed. */
export const isPlainUtf8 = (bytes: Uint8Array): boolean => !isGarbled(UTF_8.decode(bytes));

function decoderFor(sample: Uint8Array): (bytes: Uint8Array) => string {
  const { encoding } = detect(sample, { detectEncodings: Object.keys(ENCODINGS) });
  if (!encoding) throw notText();
  const decoder = new TextDecoder(ENCODINGS[encoding] ?? 'utf-8');
  // Unless it streams, Node 20 takes Windows-1252 for Latin-1.
  return (bytes) => decoder.decode(bytes, { stream: true }) + decoder.decode();
}

function* piecesOf(bytes: Uint8Array, lastByte: number): Generator<Uint8Array> {
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    end = bytes.indexOf(lastByte, start) + 1 || bytes.length;
    pace();
    yield bytes.subarray(start, end);
  }
}

const linesOf = (bytes: Uint8Array): Generator<Uint8Array> =>
  piecesOf(bytes, bytes.includes(LINE_FEED) ? LINE_FEED : RETURN);

/** The words that are not UTF-8. In the whole file, keys and grids would outweigh a short Japanese title. */
function foreignWords(bytes: Uint8Array): Uint8Array {
  const sample: number[] = [];
  for (const line of linesOf(bytes)) {
    if (isPlainUtf8(line)) continue;
    for (const word of piecesOf(line.subarray(0, LONGEST_SAMPLE), SPACE)) {
      if (word.some((byte) => byte > LAST_ASCII)) sample.push(...word);
    }
    if (sample.length > LONGEST_SAMPLE) break;
  }
  return Uint8Array.from(sample);
}

function decodeBytes(bytes: Uint8Array): string {
  const text = UTF_8.decode(bytes);
  if (!isGarbled(text)) return text;
  if (text.includes('\0')) return decoderFor(bytes)(bytes);
  // One line that was pasted in another encoding does not spoil the others.
  const decode = decoderFor(foreignWords(bytes));
  return Array.from(linesOf(bytes), (line) => (isPlainUtf8(line) ? UTF_8.decode(line) : decode(line))).join('');
}

/** The text of a file in UTF-8, UTF-16, Windows-1252 or Shift-JIS. */
export function decodeText(input: string | Uint8Array): string {
  if (input.length > LARGEST_FILE) throw tooLarge();
  const text = typeof input === 'string' ? input : decodeBytes(input);
  if (text.includes('\0')) throw notText();
  // MS-DOS ended text files with Ctrl-Z, and some Windows tools still do.
  return text.endsWith('\u001a') ? text.slice(0, -1) : text;
}
