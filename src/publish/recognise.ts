// Tells the pictures and booklets that Mazewright drew, which can be drawn again, from files that would be lost.
import { readFile, stat } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import { InputError } from '../base/errors.ts';
import { boardDigest } from '../host/digests.ts';
import { bytesOf, type Recogniser } from '../host/overwrite.ts';
import { parseAll } from '../workshop/documents.ts';
import type { FigureFormat } from './figure-formats.ts';

const HEAD_BYTES = 4096;
const TRAILER_BYTES = 256;

const headOf = async (path: string): Promise<string> => String(await bytesOf(path, HEAD_BYTES));

/** An editor that saves the picture writes its first tag anew, and so makes it the user's own. */
const isOwnSvg: Recogniser = async (path) =>
  /^<svg xmlns="[^"]*" role="img" [^>\n]* font-family="Mazewright, [^>\n]*>\r?\n<title>/.test(await headOf(path));

/** The signature and the IHDR chunk. */
const PNG_HEADER_BYTES = 33;

function pngChunk(type: string, data: string): Buffer {
  const chunk = Buffer.alloc(12 + data.length);
  chunk.writeUInt32BE(data.length);
  chunk.write(type + data, 4, 'latin1');
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

const PNG_MARK = pngChunk('tEXt', 'Software\0Mazewright');

export const markedPng = (png: Uint8Array): Buffer =>
  Buffer.concat([png.subarray(0, PNG_HEADER_BYTES), PNG_MARK, png.subarray(PNG_HEADER_BYTES)]);

/** One without the mark, as 0.1.0 wrote them, is known only by being the very same picture. */
const isOwnPng: Recogniser = async (path, draft) => {
  const afterHeader = await bytesOf(path, PNG_MARK.length, PNG_HEADER_BYTES);
  if (afterHeader.equals(PNG_MARK)) return true;
  if (afterHeader.toString('latin1', 4, 8) !== 'IDAT') return false;
  return draft === undefined || markedPng(await readFile(path)).equals(await readFile(draft));
};

/** A PDF that was annotated or signed names the same creator, but has another trailer. */
async function kindOfPdf(path: string): Promise<'figure' | 'booklet' | undefined> {
  const { size } = await stat(path);
  const trailer = String(await bytesOf(path, TRAILER_BYTES, Math.max(0, size - TRAILER_BYTES)));
  if (!/trailer\n<<\n\/Size \d+\n\/Root .*\n\/Info .*\n\/ID .*\n>>\nstartxref\n\d+\n%%EOF\n$/.test(trailer))
    return undefined;
  const pdf = await readFile(path);
  const creator = /^\/Creator (\d+) 0 R$/m.exec(pdf.toString('latin1'))?.[1];
  if (!pdf.includes(`\n${creator} 0 obj\n(Mazewright)\n`)) return undefined;
  return pdf.includes('\n/PageMode /UseOutlines\n') ? 'booklet' : 'figure';
}

export const isOwnBooklet: Recogniser = async (path) => (await kindOfPdf(path)) === 'booklet';

/** Lines, blocks and shapes, and the dots at the corners of cells. */
const DRAWING_CHARACTER = /[·\u2500-\u25ff]/;
/** Tokens are shorter, or in capitals. Scripts without case have words of any length. */
const WORD = /\p{Ll}{3}|\p{Lo}/u;

/** The words of a line, without the value after its colon. */
const labelOf = (line: string): string => line.replace(/:.*|[^\p{L}:]/gu, '');

function boardIn(text: string): string | undefined {
  const [puzzle] = parseAll(text);
  return puzzle instanceof InputError ? undefined : boardDigest(puzzle);
}

/**
 * Text has no room for a mark. It counts as an earlier drawing if it has no words that the new one lacks, and is not
 * the only form of another puzzle, as a wall maze's drawing may be.
 */
const isOwnText: Recogniser = async (path, draft) => {
  if (!DRAWING_CHARACTER.test(await headOf(path))) return false;
  if (draft === undefined) return true;
  const [earlier, fresh] = await Promise.all([path, draft].map((file) => readFile(file, 'utf8')));
  const labels = new Set(fresh.split('\n').map(labelOf));
  if (!earlier.split('\n').every((line) => !WORD.test(line) || labels.has(labelOf(line)))) return false;
  const board = boardIn(earlier);
  return board === undefined || board === boardIn(fresh);
};

export const IS_OWN_FIGURE: Readonly<Record<FigureFormat, Recogniser>> = {
  text: isOwnText,
  svg: isOwnSvg,
  png: isOwnPng,
  pdf: async (path) => (await kindOfPdf(path)) === 'figure',
};
