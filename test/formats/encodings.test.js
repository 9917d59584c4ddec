import { describe, expect, test } from 'vitest';
import { decodeText } from '../../src/base/text/decode.ts';

const BOARD = 'type: masyu\ngrid:\n. . . .\n. . . o\n* . . .\n';
const titled = (title) => `title: ${title}\n${BOARD}`;

/** The opposite of the platform's decoder, for characters of one or two bytes. */
function encoderOf(label) {
  const decoder = new TextDecoder(label);
  const codes = new Map();
  for (let code = 0xffff; code >= 0; code--) {
    const bytes = code > 0xff ? [code >> 8, code & 0xff] : [code];
    codes.set(decoder.decode(Uint8Array.from(bytes), { stream: true }) + decoder.decode(), bytes);
  }
  return (text) => Uint8Array.from([...text].flatMap((character) => codes.get(character)));
}

describe('Windows-1252', () => {
  const encode = encoderOf('windows-1252');
  const titles = ['“Zoë” €', 'Größe', 'Ana’s first', 'Señor', '© 2020', '45°', '½', 'Ærø', 'ÀÉ', '„Viel Spaß“', 'é'];
  test.each([...titles.map(titled), BOARD.replaceAll(' ', '\u00a0'), 'grid:\n3 × 4 ÷\n= 2 – 1\n'])('%j', (text) =>
    expect(decodeText(encode(text))).toBe(text),
  );
});

describe('Shift-JIS', () => {
  const encode = encoderOf('shift_jis');
  const titles = ['ましゅの練習問題です', '迷宮', '数独', '山田太郎', '第１問', 'パズル①', 'No.5 新年'];
  const boards = [BOARD.replace('o', '○').replace('*', '●'), BOARD.replaceAll(' ', '　'), 'grid:\n1→ . ■\n. １ 0↑\n'];
  test.each([...titles.map(titled), ...boards, titled('ぬりかべ').replaceAll('\n', '\r\n')])('%j', (text) =>
    expect(decodeText(encode(text))).toBe(text),
  );
});

test.each([BOARD, titled('ましゅの練習問題です'), 'r1c1 r1c2'])(
  'UTF-16 either way round, marked or not: %j',
  (text) => {
    for (const mark of ['', '\ufeff']) {
      const bytes = Buffer.from(mark + text, 'utf16le');
      expect(decodeText(bytes)).toBe(text);
      expect(decodeText(bytes.swap16())).toBe(text);
    }
  },
);

test.each([
  ['', '\n'],
  ['\ufeff', '\r\n'],
  ['', '\r'],
])('a stray byte in a UTF-8 file spoils no other line: %j %j', (mark, ending) => {
  const [above, below] = ['title: ましゅ Zoë\nauthor: Jos', `\n${BOARD.replace('o', '○')}`].map((text) =>
    text.replaceAll('\n', ending),
  );
  const bytes = Buffer.concat([Buffer.from(mark + above), Buffer.from([0xe9]), Buffer.from(below)]);
  expect(decodeText(bytes)).toBe(`${above}é${below}`);
});

test('a replacement character that was saved as UTF-8 stays', () =>
  expect(decodeText(Buffer.from(titled('Jos\ufffd Zoë')))).toBe(titled('Jos\ufffd Zoë')));

test('a file that is not text is refused', () =>
  expect(() => decodeText(Buffer.from('PK\x03\x04\x14\0\0\0\b\0\xa1\x8f\x9c\0\0\0', 'latin1'))).toThrow(
    'not a text file',
  ));
