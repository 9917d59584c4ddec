// The built-in font, DejaVu Sans.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Text } from '../picture/vector/drawing.ts';

const FILES = { regular: 'DejaVuSans.ttf', bold: 'DejaVuSans-Bold.ttf' };

export type Weight = keyof typeof FILES;
export const WEIGHTS = Object.keys(FILES) as Weight[];
/** As CSS and font files number them. */
export const WEIGHT_CLASSES: Readonly<Record<Weight, number>> = { regular: 400, bold: 700 };

export const weightOf = ({ isBold }: Pick<Text, 'isBold'>): Weight => (isBold ? 'bold' : 'regular');

const loaded = new Map<Weight, Buffer>();

export function fontFile(weight: Weight): Buffer {
  const path = createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${FILES[weight]}`);
  if (!loaded.has(weight)) loaded.set(weight, readFileSync(path));
  return loaded.get(weight) as Buffer;
}

/** The characters that an SVG uses in each weight. */
export class Characters {
  private readonly used = { regular: new Set<string>(), bold: new Set<string>() };

  readonly add = (item: Text): void => {
    for (const character of item.text) this.used[weightOf(item)].add(character);
  };

  /** Style rules that embed just these characters. A viewer takes those that the font lacks from its own fonts. */
  async fontFaces(): Promise<string> {
    const { default: subsetFont } = await import('subset-font');
    let rules = '';
    for (const weight of WEIGHTS.filter((name) => this.used[name].size > 0)) {
      const font = await subsetFont(fontFile(weight), [...this.used[weight]].join(''), { targetFormat: 'woff' });
      const source = `url(data:font/woff;base64,${font.toString('base64')})`;
      rules += `@font-face{font-family:Mazewright;font-weight:${WEIGHT_CLASSES[weight]};src:${source}}\n`;
    }
    return rules;
  }
}
