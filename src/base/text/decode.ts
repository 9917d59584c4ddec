import { InputError } from '../errors.ts';

export const LARGEST_FILE = 64 * 2 ** 20;
export const tooLarge = (): InputError =>
  new InputError('this is larger than the limit of 64 MiB; split it into several files');

/** Windows-1252 from 0x80 to 0x9f. Some versions of Node decode these as control characters. */
const WINDOWS_1252 = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

/** UTF-16 shows itself by its byte order mark, or else by the zero bytes that go with plain letters. */
function utf16Kind(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const zeros = [0, 0];
  const length = Math.min(bytes.length, 4096);
  for (let index = 0; index < length; index++) if (bytes[index] === 0) zeros[index & 1]++;
  if (zeros[0] + zeros[1] <= length / 8) return undefined;
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}

function decodeBytes(bytes: Uint8Array): string {
  const utf16 = utf16Kind(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const hasMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    const text = new TextDecoder('latin1').decode(bytes.subarray(hasMark ? 3 : 0));
    return text.replace(/[\u0080-\u009f]/g, (character) => WINDOWS_1252[character.charCodeAt(0) - 0x80]);
  }
}

/** The text of a file in UTF-8, UTF-16 or Windows-1252. */
export function decodeText(input: string | Uint8Array): string {
  if (input.length > LARGEST_FILE) throw tooLarge();
  const text = typeof input === 'string' ? input : decodeBytes(input);
  if (text.includes('\0')) {
    throw new InputError('this is not a text file; save it as plain text, or from a spreadsheet as CSV');
  }
  // MS-DOS ended text files with Ctrl-Z, and some Windows tools still do.
  return text.endsWith('\u001a') ? text.slice(0, -1) : text;
}
