import { InputError } from '../../base/errors.ts';

/** Across, which prints at more than 400 dots to the inch. */
const PIXELS = 1400;
/** From this one on, the orientations of a photograph swap its sides. */
const FIRST_TURNED = 5;

export interface Logo {
  /** A PNG or a JPEG. */
  readonly image: Buffer;
  /** Its width for a height of 1. */
  readonly aspect: number;
}

interface ImageReader {
  openImage(image: Buffer): { width: number; height: number; orientation?: number };
}

async function logoOf(image: Buffer): Promise<Logo> {
  const { default: PDFDocument } = await import('pdfkit');
  const reader = new PDFDocument({ autoFirstPage: false, font: '' }) as unknown as ImageReader;
  const { width, height, orientation = 1 } = reader.openImage(image);
  return { image, aspect: orientation >= FIRST_TURNED ? height / width : width / height };
}

/** The PDF writer garbles the transparency of a PNG with few colours, so each is drawn anew. */
const asSvg = ({ image, aspect }: Logo): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${PIXELS * aspect}" height="${PIXELS}">
<image width="100%" height="100%" href="data:image/png;base64,${image.toString('base64')}"/></svg>`;

export async function readLogo(content: Uint8Array): Promise<Logo> {
  const file = Buffer.from(content);
  const { rasterised } = await import('../png.ts');
  try {
    if (file.toString('hex', 0, 2) === 'ffd8') return await logoOf(file);
    const svg = file.toString('latin1', 1, 4) === 'PNG' ? asSvg(await logoOf(file)) : file;
    return await logoOf(Buffer.from(await rasterised(svg, PIXELS)));
  } catch {
    throw new InputError('a logo should be a PNG, JPEG or SVG picture, and this is none of them or is damaged');
  }
}
