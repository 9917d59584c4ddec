import { decodeText, isPlainUtf8, LARGEST_FILE } from '../../base/text/decode.ts';
import { load } from './scripts.ts';

/** The text of a file that was chosen or dropped. */
export async function textOfFile(file: File): Promise<string> {
  // One byte too many is enough for it to be refused.
  const bytes = new Uint8Array(await file.slice(0, LARGEST_FILE + 1).arrayBuffer());
  if (!isPlainUtf8(bytes)) await load('encodings');
  return decodeText(bytes);
}
