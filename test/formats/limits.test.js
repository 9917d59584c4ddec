// Each limit that the manual states, from just above. Those of pencil boards and links are with their formats.
import { deflateRawSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { readShareLink } from '../../src/formats/play-link/play-link.ts';
import { InputError, parse, parseAll, render, verify } from '../../src/index.ts';
import { readRaster } from '../../src/mazes/wall/mask.ts';
import { exampleText } from '../support/examples.js';

const repeated = (count, text) => Array.from({ length: count }, (_, index) => text(index)).join('');
const ports = (count) =>
  `type: fractal\nports: ${repeated(count, (index) => `p${index} `)}\nmodules: A\nwires:\n+ p1\n- p2\n`;
const star = (edges) =>
  `type: two-turn\nnodes:\nS 0 0\nF 1 0\n${repeated(edges - 1, (index) => `n${index} ${index} 1\n`)}` +
  `edges:\nS - F\n${repeated(edges - 1, (index) => `S - n${index}\n`)}`;

test.each([
  ['rows of a maze', () => `type: lar\ngrid:\nS\n${'.\n'.repeat(999)}F`, 1003, 'at most 1000 x 1000'],
  ['nodes of a lattice', () => `type: two-turn\nlattice:\nS${'-o'.repeat(999)}-F`, 3, 'at most 1000 x 1000'],
  ['cells of a wall maze', () => 'type: wall\nshape: 20000001\npassages:\n0', 2, 'at most 20 million'],
  ['axes', () => `type: wall\nshape: ${'1 '.repeat(101)}\npassages:\n0`, 2, 'up to 100 axes'],
  ['terminals', () => ports(1001), 2, 'at most 2000 terminals'],
  ['names of ports', () => ports(2001), 2, 'at most 2000 terminals'],
  ['wires', () => ports(3) + 'p0 p1\n'.repeat(249_999), 250_005, 'at most 250000 rows'],
  ['edges at a node', () => star(1001), 2006, 'at most 1000 edges'],
  ['goals', () => `${'also: forbid=left\n'.repeat(101)}type: one-way-turn`, 101, 'at most 100 also: lines'],
  ['keys', () => repeated(10_001, (index) => `x-${index}: a\n`), 10_001, 'at most 10000 keys'],
  ['puzzles', () => 'a\n---\n'.repeat(1_000_001), 2_000_001, 'at most 1000000 puzzles'],
  ['digits', () => 'type: nurikabe\ngrid:\n1234567890 .', 3, 'write a number'],
  ['words in a value', () => `type: masyu\nlocked:${' a'.repeat(2_000_001)}`, 2, 'at most 2000000 words'],
  ['lines above the first key', () => `${'a\n'.repeat(250_001)}type: masyu`, 250_001, 'at most 250000 lines'],
])('too many %s are refused', (_name, text, line, words) => {
  const [error] = parseAll(text());
  expect(error).toBeInstanceOf(InputError);
  expect(error).toMatchObject({ line, message: expect.stringContaining(words) });
});

test('lines that are passed over are still counted, whatever ends them', () => {
  const filler = 'words\r\n\r \n'.repeat(1000);
  const [first, second] = parseAll(`${exampleText('masyu')}notes:\n${filler}---\n${'\r\n'.repeat(1000)}type: none`);
  expect(first.keys.notes.split('\n')).toHaveLength(2998);
  expect(second.line).toBe(exampleText('masyu').split('\n').length + 4002);
});

test('a play link that inflates beyond 64 MiB is refused', () => {
  const data = deflateRawSync(Buffer.alloc(64 * 2 ** 20 + 1, 'a')).toString('base64url');
  const checksum = Buffer.from(data).reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
  expect(() => readShareLink(`#p=1.${checksum.toString(36)}.${data}`)).toThrow('more than the limit of 64 MiB');
});

test('an answer or a mask with too many lines is refused', () => {
  const text = '\n'.repeat(2_000_001);
  expect(() => verify(parse(exampleText('lar')), text)).toThrow('an answer has at most 2000000 lines');
  expect(() => readRaster(text)).toThrow('a mask has at most 2000000 lines');
});

test.each(['r1c1 '.repeat(197), JSON.stringify(Array(197).fill([0, 0]))])('an endless loop is refused', (answer) => {
  expect(() => verify(parse(exampleText('masyu')), answer)).toThrow('far too long for a board with 49 points');
});

describe('a picture is refused', () => {
  test('of a wall maze with floors and too many cells', () => {
    const puzzle = parse(`type: wall\nshape: 2 2 62501\npassages:\n${`${'0 '.repeat(62_501)}\n`.repeat(4)}`);
    expect(() => render(puzzle, { format: 'svg' })).toThrow('at most 250000 cells');
  });

  test('of a fractal maze with too many ends of wires', () => {
    const wires = repeated(750, (index) => `p${index} A.p${index}\np${index} A.p${index + 1}\n`);
    expect(() => render(parse(ports(751) + wires), { format: 'svg' })).toThrow('at most 3000 ends of wires');
  });
});
