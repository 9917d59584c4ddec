import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { listed, printable } from '../base/words.ts';
import type { Text } from '../picture/vector/drawing.ts';

const FILES = { regular: 'DejaVuSans.ttf', bold: 'DejaVuSans-Bold.ttf' };
const MOST_REPORTED = 10;

export type Weight = keyof typeof FILES;
export const WEIGHTS = Object.keys(FILES) as Weight[];

const loaded = new Map<Weight, Buffer>();

export function fontFile(weight: Weight): Buffer {
  const path = createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${FILES[weight]}`);
  if (!loaded.has(weight)) loaded.set(weight, readFileSync(path));
  return loaded.get(weight) as Buffer;
}

/** The characters that a document uses in each weight. */
export class Characters {
  private readonly used = { regular: new Set<string>(), bold: new Set<string>() };

  readonly add = ({ text, isBold }: Pick<Text, 'text' | 'isBold'>): void => {
    for (const character of text) this.used[isBold ? 'bold' : 'regular'].add(character);
  };

  /** Style rules that embed just these characters. */
  async fontFaces(): Promise<string> {
    const { default: subsetFont } = await import('subset-font');
    let rules = '';
    for (const weight of WEIGHTS.filter((own) => this.used[own].size > 0)) {
      const font = await subsetFont(fontFile(weight), [...this.used[weight]].join(''), { targetFormat: 'woff' });
      const source = `url(data:font/woff;base64,${font.toString('base64')})`;
      rules += `@font-face{font-family:Mazewright;font-weight:${weight === 'bold' ? 700 : 400};src:${source}}\n`;
    }
    return rules;
  }

  /** A warning, if the font lacks any of them. */
  async lacking(): Promise<string | undefined> {
    const missing = new Set<string>();
    for (const weight of WEIGHTS) {
      const unusual = [...this.used[weight]].filter((character) => !/[ -~\s\p{DI}]/u.test(character));
      if (unusual.length === 0) continue;
      const font = (await import('fontkit')).create(fontFile(weight));
      for (const character of unusual)
        if (!('hasGlyphForCodePoint' in font && font.hasGlyphForCodePoint(character.codePointAt(0) as number)))
          missing.add(character);
    }
    const codeOf = (character: string): string =>
      `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
    const named = [...missing]
      .slice(0, MOST_REPORTED)
      .map((character) => `${printable(character)} (${codeOf(character)})`);
    const rest = missing.size > MOST_REPORTED ? [`${missing.size - MOST_REPORTED} more`] : [];
    return missing.size > 0 ? `the font, DejaVu Sans, lacks ${listed([...named, ...rest])}` : undefined;
  }
}
