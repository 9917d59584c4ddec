// The fonts of a PDF or PNG, in the order in which they are tried: the user's, the built-in one, and the system's.
import { readFile } from 'node:fs/promises';
import type { Font } from 'fontkit';
import { InputError } from '../../base/errors.ts';
import { listed, printable } from '../../base/words.ts';
import { unreadable } from '../../host/files.ts';
import { isSimpleScript } from '../../picture/vector/direction.ts';
import type { Text } from '../../picture/vector/drawing.ts';
import { segmentsOf } from '../../picture/vector/lettering.ts';
import { fontFile, WEIGHT_CLASSES, WEIGHTS, type Weight, weightOf } from '../fonts.ts';
import { codePointsOf, covers, type Face, faceOf, fontsIn, weightClassOf } from './face.ts';
import { facesFor, systemFontFiles } from './system-fonts.ts';

const MOST_REPORTED = 10;

async function readFonts(path: string): Promise<Font[]> {
  const refusal = (reason: string): InputError => new InputError(`the font ${printable(path)}: ${reason}`);
  const bytes = await readFile(path).catch((error) => Promise.reject(refusal(unreadable(error).message)));
  let fonts: Font[];
  try {
    fonts = fontsIn(bytes);
    // Tables are read only when they are used, and a file that was cut short should fail here.
    for (const font of fonts) {
      font.layout('Aa');
      font.getGlyph(font.numGlyphs - 1).path.toSVG();
    }
  } catch {
    throw refusal('this is not a font, or it is damaged; give a .ttf, .otf or .ttc file');
  }
  if (fonts.length === 0) throw refusal('this font has only bitmaps or colour pictures; give one with outlines');
  return fonts;
}

/** Families keep their order, and within each the nearest weight comes first. */
function inOrderFor(fonts: readonly Font[], weight: Weight): Face[] {
  const familyOf = (font: Font): string | null => font.getName('preferredFamily') ?? font.familyName;
  const families = fonts.map(familyOf);
  const place = (font: Font): number => families.indexOf(familyOf(font));
  const distance = (font: Font): number => Math.abs(weightClassOf(font, weight) - WEIGHT_CLASSES[weight]);
  return fonts
    .toSorted((one, other) => place(one) - place(other) || distance(one) - distance(other))
    .map((font) => faceOf(font, weight));
}

export class FontStack {
  private readonly given: Readonly<Record<Weight, readonly Face[]>>;
  private readonly builtIn: Partial<Record<Weight, Face>> = {};
  private readonly found: Record<Weight, Face[]> = { regular: [], bold: [] };
  private readonly installed: () => Promise<string[]>;
  /** The code points that no font has. */
  private readonly missing = new Set<number>();

  /** `paths` are the user's font files. `installed` lists those to search for what they and the built-in one lack. */
  static async open(paths: readonly string[] = [], installed = systemFontFiles): Promise<FontStack> {
    const fonts: Font[] = [];
    for (const path of paths) fonts.push(...(await readFonts(path)));
    return new FontStack(fonts, installed);
  }

  private constructor(fonts: readonly Font[], installed: () => Promise<string[]>) {
    this.given = { regular: inOrderFor(fonts, 'regular'), bold: inOrderFor(fonts, 'bold') };
    this.installed = installed;
  }

  builtInFace(weight: Weight): Face {
    this.builtIn[weight] ??= faceOf(fontsIn(fontFile(weight))[0], weight);
    return this.builtIn[weight];
  }

  /** Whether it is all in the built-in font and runs from left to right, so that any writer can set it unaided. */
  isPlain(item: Text): boolean {
    if (this.given.regular.length > 0) return false;
    if (/^[ -~]*$/.test(item.text)) return true;
    return isSimpleScript(item.text) && covers(this.builtInFace(weightOf(item)), item.text);
  }

  /** The first that has all of this text. */
  faceFor(text: string, weight: Weight): Face | undefined {
    return [...this.given[weight], this.builtInFace(weight), ...this.found[weight]].find((face) => covers(face, text));
  }

  /** Whether each word is in a font that is open already. */
  has(item: Text): boolean {
    return this.wordsWithoutFace(item).length === 0;
  }

  /** Searches the system for what these texts lack. It seeks whole words, since letters join only within one font. */
  async extendFor(items: readonly Text[]): Promise<void> {
    const wanted = [...new Set(items.flatMap((item) => this.wordsWithoutFace(item)).flatMap(codePointsOf))];
    if (wanted.length === 0) return;
    const faces = facesFor(wanted, await this.installed());
    for (const weight of WEIGHTS) this.found[weight].push(...faces[weight]);
    for (const item of items)
      for (const character of item.text.replace(/\s/g, ''))
        if (!this.faceFor(character, weightOf(item))) this.missing.add(character.codePointAt(0) as number);
  }

  /** A warning, if no font has some character of the texts so far. */
  lacking(): string | undefined {
    if (this.missing.size === 0) return undefined;
    const named = [...this.missing].slice(0, MOST_REPORTED).map((codePoint) => {
      const character = String.fromCodePoint(codePoint);
      const code = `U+${codePoint.toString(16).toUpperCase().padStart(4, '0')}`;
      return /\p{C}/u.test(character) ? code : `${character} (${code})`;
    });
    const rest = this.missing.size > MOST_REPORTED ? [`${this.missing.size - MOST_REPORTED} more`] : [];
    const [boxes, them] = this.missing.size === 1 ? ['an empty box stands', 'it'] : ['empty boxes stand', 'them'];
    return `no font here can print ${listed([...named, ...rest], 'or')}, so ${boxes} for ${them}; install a font that has ${them}, or give one with --font FILE`;
  }

  private wordsWithoutFace(item: Text): string[] {
    return segmentsOf(item.text, 'word').filter((word) => !this.faceFor(word, weightOf(item)));
  }
}
