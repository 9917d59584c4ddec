import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Meter } from '../../src/host/meter.ts';
import { parse, render } from '../../src/index.ts';
import { widthOf, wrap } from '../../src/picture/vector/lettering.ts';
import { toPdf } from '../../src/publish/pdf.ts';
import { toPng } from '../../src/publish/png.ts';
import { FontStack } from '../../src/publish/text/font-stack.ts';
import { systemFontFiles } from '../../src/publish/text/system-fonts.ts';
import { typeset } from '../../src/publish/text/typeset.ts';
import { mazewright, scratch } from '../support/command.js';
import { exampleText } from '../support/examples.js';
import { textOfPdf } from '../support/published.js';

const { folder, save } = scratch();
const dejaVu = (name) => createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/DejaVu${name}.ttf`);
const withKeys = (keys) => `${keys}\n${exampleText('masyu').replace(/^(title|author):.*\n/gm, '')}`;
const item = (text, more) => ({ text, at: [10, 20], size: 20, fill: '#000', anchor: 'start', ...more });
const drawing = (...items) => ({ width: 400, height: 40, items });
const fontsOfPdf = (path) => execFileSync('pdffonts', [path], { encoding: 'utf8' });
const noFonts = async () => [];

const JAPANESE =
  '盤面に線を引き、全体で1つの輪を作ります。線は「白丸」をまっすぐ通り、Masyu（ましゅ）は2000年のパズルです。';
/** No font has it, since Unicode will never assign it. */
const NO_CHARACTER = '\u{3fffe}';

async function pdfOf(name, fonts, ...items) {
  return save(name, Buffer.concat(await toPdf(drawing(...items), 'title', undefined, fonts)));
}

/** The letters that the glyphs of a line show, from left to right. */
async function seen(text) {
  const { runs } = typeset(item(text), await FontStack.open([], noFonts));
  return String.fromCodePoint(...runs.flatMap(({ shaped }) => shaped.glyphs.flatMap(({ codePoints }) => codePoints)));
}
const backwards = (text) => [...text].reverse().join('');

describe('right-to-left text', () => {
  test.each([
    ['חידה 12 שלום', `${backwards('שלום')} 12 ${backwards('חידה')}`],
    ['אב (גד) [3.14]!', '![3.14] (דג) בא'],
    ['אב Double Back גד', 'דג Double Back בא'],
    ['by אב גד (12), and', 'by (12) דג בא, and'],
    ['رقم ١٢٣', `١٢٣ ${backwards('رقم')}`],
    ['😀 אב גד.', '.דג בא 😀'],
  ])('%s has its order', async (text, expected) => {
    expect(await seen(wrap(text, 1000, 10)[0])).toBe(expected);
  });

  test("each line runs the way of its paragraph, and the paragraph's first words are on the first", async () => {
    const lines = (text) => Promise.all(wrap(text, 70, 10).map(seen));
    expect(await lines('אבג דהוזח Masyu טי.')).toEqual(['חזוהד גבא', '.יט Masyu']);
    expect(await lines('Some more אבג Masyu.')).toEqual(['Some more', 'גבא Masyu.']);
  });

  test('Arabic letters join', async () => {
    const [{ shaped }] = typeset(item('ببب'), await FontStack.open([], noFonts)).runs;
    // The final, medial and initial forms.
    expect(shaped.glyphs.map(({ name }) => name)).toEqual(['uniFE90', 'uniFE92', 'uniFE91']);
  });

  test('a ligature copies as its letters in their order', async () => {
    const path = await pdfOf('ligature.pdf', await FontStack.open([], noFonts), item('السلام عليكم'));
    expect(textOfPdf(path)).toContain('السلام عليكم');
  });
});

describe('Japanese text', () => {
  test('fills its lines, and neither begins one with a stop nor ends one with an opening bracket', () => {
    for (let room = 80; room <= 300; room += 10) {
      const lines = wrap(JAPANESE, room, 10);
      expect(lines.join('')).toBe(JAPANESE);
      expect(lines.join('\n')).not.toMatch(/^[、。」）っゅ]|[「（]$|[a-z0-9]\n[a-z0-9]/im);
      for (const line of lines) expect(widthOf(line, 10)).toBeLessThanOrEqual(room + 1e-9);
      for (const line of lines.slice(0, -1)) expect(widthOf(line, 10)).toBeGreaterThan(room - 40);
    }
  });

  test('breaks between words in a heading', () => {
    expect(wrap('日本パズル選手権', 60, 10, true)).toEqual(['日本パズル', '選手権']);
  });

  test('is as wide as it is high, in bold too, and an SVG has just the room for it', () => {
    expect([widthOf('数独　です。', 10), widthOf('数独　です。', 10, true), widthOf('ﾊﾟｽﾞﾙ', 10)]).toEqual([
      60, 60, 25,
    ]);
    const svg = render(parse('type: masyu\ntitle: 一二三四五六七八九十\ngrid:\n* . .\n. . .\n. . *'), {
      format: 'svg',
    });
    expect(svg).toContain(`width="${10 * 21 + 2 * 16}"`);
  });

  test('is drawn in a PNG, where each character was the same empty box', async () => {
    const picture = async (text) =>
      toPng(drawing(item(text)), { title: '', paper: '#fff' }, await FontStack.open(), new Meter({}));
    expect((await picture('数')).equals(await picture('独'))).toBe(false);
  });

  test('keeps its place among the other text of a page', async () => {
    const texts = ['one', '数独', 'two', 'パズル'];
    const items = texts.map((text, index) => item(text, { at: [10 + 90 * index, 20] }));
    const path = await pdfOf('order.pdf', await FontStack.open(), ...items);
    expect(execFileSync('pdftotext', ['-raw', path, '-'], { encoding: 'utf8' }).trim().split(/\s+/)).toEqual(texts);
  });
});

describe("the system's fonts", () => {
  /** DejaVu Sans Mono has it, and DejaVu Sans has not. */
  const APL = '⍝';

  /** A collection of one font, whose tables move down behind the collection's header. */
  function collectionOf(path) {
    const font = readFileSync(path);
    const header = Buffer.from('ttcf\0\x01\0\0\0\0\0\x01\0\0\0\x10', 'latin1');
    for (let table = 0; table < font.readUInt16BE(4); table++)
      font.writeUInt32BE(font.readUInt32BE(20 + 16 * table) + header.length, 20 + 16 * table);
    return Buffer.concat([header, font]);
  }

  test('are not searched for text that the built-in font has', async () => {
    const fonts = await FontStack.open([], () => Promise.reject(new Error('searched')));
    expect(textOfPdf(await pdfOf('plain.pdf', fonts, item('Łódź · Жук שלום')))).toContain('Łódź · Жук');
  });

  test('give the upright face of the right weight, from a collection too, and damaged files do no harm', async () => {
    const paths = [
      save('damaged.ttf', 'no font'),
      join(folder, 'gone.ttf'),
      dejaVu('SansMono-Oblique'),
      dejaVu('SansMono-Bold'),
      save('mono.ttc', collectionOf(dejaVu('SansMono'))),
    ];
    const fonts = await FontStack.open([], async () => paths);
    await fonts.extendFor([item(APL)]);
    const names = ['regular', 'bold'].map((weight) => fonts.faceFor(APL, weight).font.postscriptName);
    expect([names, fonts.lacking()]).toEqual([['DejaVuSansMono', 'DejaVuSansMono-Bold'], undefined]);
  });

  test('are drawn as shapes, which still copy as text, if their licence forbids embedding', async () => {
    const font = readFileSync(dejaVu('SansMono'));
    const RESTRICTED = 2;
    font.writeUInt16BE(RESTRICTED, font.readUInt32BE(font.indexOf('OS/2') + 8) + 8);
    const path = await pdfOf('shapes.pdf', await FontStack.open([save('restricted.ttf', font)]), item('Two words'));
    expect(fontsOfPdf(path)).not.toContain('Mono');
    expect(textOfPdf(path)).toContain('Two words');
  });

  test('are listed in an order that does not depend on the disk', async () => {
    const paths = await systemFontFiles();
    expect(paths.length).toBeGreaterThan(0);
    expect(paths).toEqual(paths.toSorted());
  });
});

test('a wide font is narrowed to the room that the layout gave', async () => {
  const { narrowing, runs } = typeset(item('illicit'), await FontStack.open([dejaVu('SansMono')]));
  const width = (narrowing * runs[0].shaped.advanceWidth * 20) / runs[0].face.font.unitsPerEm;
  expect(width).toBeLessThan(widthOf('illicit', 20) + 10);
});

describe('the command', () => {
  const mixed = save('mixed.puzzle', withKeys('title: חידה שלום\nauthor: محمد علي 数独'));
  const latin = save('latin.puzzle', withKeys('title: Pearls'));

  test('draws Hebrew, Arabic and Japanese into a small PDF, the same each time, whose text can be copied', () => {
    const [one, other] = ['one.pdf', 'other.pdf'].map((name) => join(folder, name));
    for (const path of [one, other])
      expect(mazewright(['render', mixed, '-o', path])).toMatchObject({ status: 0, stderr: '' });
    for (const words of ['חידה שלום', 'محمد علي', '数独']) expect(textOfPdf(one)).toContain(words);
    expect(statSync(one).size).toBeLessThan(200_000);
    expect(readFileSync(one).equals(readFileSync(other))).toBe(true);
  });

  test.each([
    ['render', 'lacks.png'],
    ['render', 'lacks.pdf'],
    ['book', 'book-lacks.pdf'],
  ])('%s names a character that no font has, for %s', (command, name) => {
    const input = save('lacks.puzzle', withKeys(`title: 数独 ${NO_CHARACTER}`));
    const { status, stderr } = mazewright([command, input, '-o', join(folder, name)]);
    expect(status).toBe(0);
    expect(stderr).toMatch(/warning: no font here can print U\+3FFFE, .* --font FILE\n$/);
  });

  test.each(['render', 'book'])(
    '%s uses --font first, in both weights, and other fonts for what it lacks',
    (command) => {
      const path = join(folder, `serif-${command}.pdf`);
      const flags = ['--font', dejaVu('Serif'), '--font', dejaVu('Serif-Bold')];
      const input = save('serif.puzzle', withKeys('title: Pearls 真珠\nauthor: Somebody'));
      expect(mazewright([command, input, '-o', path, ...flags])).toMatchObject({ status: 0, stderr: '' });
      expect(
        fontsOfPdf(path)
          .match(/DejaVu\S+/g)
          .sort(),
      ).toEqual(['DejaVuSerif-400', 'DejaVuSerif-Bold-700']);
      expect(textOfPdf(path)).toMatch(/Pearls\s+真珠/);
    },
  );

  test('uses --font in a PNG', () => {
    const [plain, serif] = [[], ['--font', dejaVu('Serif')]].map((flags) => {
      expect(mazewright(['render', latin, '-o', join(folder, 'font.png'), ...flags]).status).toBe(0);
      return readFileSync(join(folder, 'font.png'));
    });
    expect(serif.equals(plain)).toBe(false);
  });

  test.each([
    ['render', 'refused.pdf', join(folder, 'none.ttf'), 'none.ttf: there is no such file'],
    ['book', 'refused.pdf', latin, 'latin.puzzle: this is not a font'],
    ['render', 'refused.png', save('short.ttf', readFileSync(dejaVu('Serif')).subarray(0, 200_000)), 'it is damaged'],
    ['render', 'refused.svg', dejaVu('Serif'), '--font is for PDF and PNG'],
    ['book', 'refused', dejaVu('Serif'), '--font is for a booklet'],
  ])('%s -o %s refuses a font that it cannot use', (command, name, font, words) => {
    const { status, stderr } = mazewright([command, latin, '-o', join(folder, name), '--font', font]);
    expect([status, existsSync(join(folder, name))]).toEqual([2, false]);
    expect(stderr).toContain(words);
  });

  test('keeps the fonts of a contest in its folder, for its booklets', () => {
    const contest = join(folder, 'contest');
    const { status, stderr } = mazewright(['contest', 'init', contest, latin, '--font', dejaVu('Serif')]);
    expect(status, stderr).toBe(0);
    expect(existsSync(join(contest, 'fonts', 'DejaVuSerif.ttf'))).toBe(true);
    for (const part of ['instructions', 'puzzles', 'solutions'])
      expect(fontsOfPdf(join(contest, `${part}.pdf`))).toContain('DejaVuSerif');
  });
});
