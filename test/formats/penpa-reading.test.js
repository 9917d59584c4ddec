// Links as other setters draw them, on a board whose first cells are 16, 17 and 18.
import { describe, expect, test } from 'vitest';
import { parse } from '../../src/index.ts';
import { drawn, PENPA } from '../support/penpa.js';

function read(link, type) {
  const warnings = [];
  const puzzle = parse(link, { type, onWarning: (message) => warnings.push(message) });
  return { puzzle, warnings };
}

/** The top row, and what is said to be ignored. */
function seen(type, layer, options, block = 'grid') {
  const { puzzle, warnings } = read(drawn(layer, options), type);
  return [puzzle.blocks[block][0].join(' '), warnings.map((warning) => warning.split('ignored: ')[1]).join()];
}

const switched = (...on) => Array.from({ length: 8 }, (_, index) => Number(on.includes(index)));

describe('custom colours', () => {
  test.each([
    [1, 'rgba(255,255,150,1)', '. . .', 'colour at r1c1'],
    [4, 'rgba(0,0,0,0.05)', '. . .', 'colour at r1c1'],
    [4, 'rgba(255,0,0,1)', '. . .', 'colour at r1c1'],
    [4, 'no colour', '. . .', 'colour at r1c1'],
    [4, '#ffffff', '. . .', ''],
    [4, 'rgba(0,0,0,0)', '. . .', ''],
    [2, 'rgba(20,20,60,1)', '# . .', ''],
    [2, '#999999', '# . .', ''],
    [[4, 7], [null, null], '. . .', 'colour at r1c1'],
  ])('the surface %j in %j', (style, colour, row, ignored) => {
    expect(seen('akari', { surface: { 16: style } }, { colours: { surface: { 16: colour } } })).toEqual([row, ignored]);
  });

  test('count only where the link shows them', () => {
    const options = { colours: { surface: { 16: '#ffffa3' } }, showsColours: 0 };
    expect(seen('akari', { surface: { 16: 1 } }, options)).toEqual(['# . .', '']);
  });

  test.each([
    [1, 'rgba(0,0,0,1)', '* . .', ''],
    [5, '#ffffff', 'o . .', ''],
    [1, 'rgba(255,0,0,1)', '. . .', 'the symbol "circle_L" at r1c1'],
    [2, 'rgba(153,153,153,1)', '. . .', 'the symbol "circle_L" at r1c1'],
    [2, '#ffffff', '. . .', 'the symbol "circle_L" at r1c1'],
  ])('the circle %j in %j', (variant, colour, row, ignored) => {
    const layer = { symbol: { 16: [variant, 'circle_L', 1] } };
    expect(seen('masyu', layer, { colours: { symbol: { 16: colour } } })).toEqual([row, ignored]);
  });

  test.each([
    ['lineE', 3, '#000000', 'a b b', ''],
    ['lineE', 2, '#ffffff', 'a a a', 'edges at r1c2'],
    ['freelineE', 2, undefined, 'a b b', ''],
    ['freelineE', 2, 'rgba(255,0,0,1)', 'a a a', 'edges at r1c2'],
  ])('the edge %s %j in %j', (kind, style, colour, row, ignored) => {
    const options = { colours: { [kind]: { '51,65': colour } } };
    expect(seen('country-road', { [kind]: { '51,65': style } }, options, 'regions')).toEqual([row, ignored]);
  });
});

describe('arrow clues', () => {
  const two = { 16: ['2', 1, '1'] };
  const withSymbol = (variant, name) => ({ number: two, symbol: { 16: [variant, name, 2] } });

  test.each([
    ['arrow_fouredge_B', '>v<^<^>v'],
    ['arrow_fouredge_G', '>v<^<^>v'],
    ['arrow_fourtip', '>v<^'],
    ['arrow_cross', '<^>v'],
  ])('each switch of %s has its way', (name, arrows) => {
    const found = [...arrows].map((_, index) => seen('yajilin', withSymbol(switched(index), name)));
    expect(found).toEqual([...arrows].map((arrow) => [`2${arrow} . .`, '']));
  });

  test.each([
    [withSymbol(switched(0, 6), 'arrow_fouredge_B'), '2>'],
    [withSymbol(switched(6), 'arrow_eight'), '2v'],
    [withSymbol(3, 'arrow_tri_G'), '2^'],
    [withSymbol(1, 'arrow_GP'), '2<'],
    [{ number: { 16: ['2 ⇨', 1, '1'] } }, '2>'],
    [{ number: { 16: ['←12', 1, '6'] } }, '12<'],
    [{ number: two, numberS: { 401: ['↓', 1] } }, '2v'],
    [{ numberS: { 232: ['2', 1] }, symbol: { 16: [5, 'arrow_N_B', 2] } }, '2>'],
    [{ number: { 16: ['2_2', 1, '2', 'U'] } }, '2^'],
    [{ number: { 16: ['_3', 1, '2'] } }, '?v'],
    [{ symbol: { 16: [switched(1), 'arrow_fouredge_B', 2] } }, '?v'],
    [{ number: { 16: ['2_1', 1, '2'] }, symbol: { 16: [switched(), 'arrow_fouredge_B', 2] } }, '2<'],
  ])('%j is %s', (layer, token) => {
    expect(seen('yajilin', layer)).toEqual([`${token} . .`, '']);
    expect(seen('castle-wall', layer)).toEqual([`w${token} . .`, '']);
  });

  test('text in a reflected view turns the other way', () => {
    expect(seen('yajilin', { number: { 16: ['2_2', 1, '2', 'U'] } }, { view: '0,-1,1' })[0]).toBe('2v . .');
  });

  test.each([
    { number: { 16: ['2_4', 1, '2'] } },
    { number: { 16: ['2↘', 1, '1'] } },
    withSymbol(2, 'arrow_N_B'),
    withSymbol(switched(0, 1), 'arrow_fouredge_B'),
    { number: { 16: ['2_1', 1, '2'] }, symbol: { 16: [5, 'arrow_N_B', 2] } },
  ])('%j is refused', (layer) => {
    expect(() => seen('yajilin', layer)).toThrow('the number at r1c1 has a diagonal arrow, or several');
  });
});

test.each([
  ['nurikabe', { number: { 16: ['2', 4, '1'] } }, '. . .', 'text in the colour of its cell at r1c1'],
  ['akari', { number: { 16: ['2', 1, '1'] }, surface: { 16: 4 } }, '# . .', 'text in the colour of its cell at r1c1'],
  ['nurikabe', { number: { 16: ['2', 10, '1'] } }, '2 . .', 'the colour of text at r1c1'],
  ['nurikabe', { number: { 16: ['12', 1, '4'] } }, '12 . .', 'the Tapa layout of digits at r1c1'],
  ['nurikabe', { number: { 16: ['6', 1, '1', 'L'] } }, '6 . .', 'the turn of text at r1c1'],
  ['nurikabe', { number: { 16: [switched(2), 1, '7'] } }, '3 . .', ''],
  ['nurikabe', { symbol: { 16: [2, 'arrow_N_B', 2] } }, '. . .', 'arrows at r1c1'],
  ['masyu', { number: { 16: ['', 7, '1'] } }, '* . .', ''],
  ['akari', { surface: { 16: 4, 17: 3 } }, '# # .', 'the difference between black and grey at r1c2'],
  ['yajilin', { surface: { 16: 4, 17: 3 } }, '# # .', 'the difference between black and grey at r1c1'],
  ['castle-wall', { surface: { 16: 4, 17: 3 } }, 'b g .', ''],
])('%s from %j is read as a solver sees it', (type, layer, row, ignored) => {
  expect(seen(type, layer)).toEqual([row, ignored]);
});

describe('genre tags', () => {
  const tagged = (tags, { title = '', source = '', rules = '' } = {}) =>
    drawn({}, { tags, rest: `,Title: ${title},Author: ,${source},${rules}` });

  test.each([
    [['masyu'], 'masyu'],
    [['castlewall', 'noconflict'], 'castle-wall'],
    [['country road'], 'country-road'],
  ])('%j is %s', (tags, name) => {
    const { puzzle, warnings } = read(tagged(tags));
    expect([puzzle.type.name, warnings]).toEqual([name, []]);
  });

  test.each([
    [{ thermo: [[16, 17, 18]] }, 'thermometers'],
    [{ symbol: { 16: [1, 'circle_L', 1] } }, 'white circles at r1c1'],
  ])('a tag is not enough for a drawing with %j', (layer, marks) => {
    const link = drawn(layer, { tags: ['nurikabe'] });
    expect(() => read(link)).toThrow(`may be a variant, since it has marks that are no clues of nurikabe (${marks})`);
    expect(read(link, 'nurikabe').warnings).toEqual([expect.stringContaining(`ignored: ${marks}`)]);
  });

  test.each([
    [['noconflict'], {}, 'has no tag for its genre'],
    [['tapa-like loop'], {}, 'is tagged "tapa-like loop", which is no built-in type'],
    [
      ['fillomino', 'nonconsecutive'],
      {},
      'is tagged "fillomino" and "nonconsecutive", so it may be a variant or a hybrid',
    ],
    [['slitherlink'], { title: 'Liar Slitherlink 3' }, 'but it mentions Liar Slitherlink'],
    [['masyu'], { rules: 'A variant: no two turns touch.' }, 'but it mentions a variant'],
    [['masyu'], { source: 'https://puzzle.example/p?mashu/v:/3/2/00' }, 'its source is marked as a variant with "v:"'],
    [['masyu'], { rules: 'type: yajilin' }, 'is tagged "masyu", but its rules say "yajilin"'],
  ])('%j with %j needs a type', (tags, header, reason) => {
    expect(() => read(tagged(tags, header))).toThrow(`${reason}; say what it is with --type`);
  });

  test('rules in words beside a tag are pointed out', () => {
    const { puzzle, warnings } = read(tagged(['akari'], { title: 'Akari example', rules: 'Light the grid.' }));
    expect([puzzle.keys.notes, warnings]).toEqual(['Light the grid.', [expect.stringContaining('no variant')]]);
  });

  test.each([
    [['masyu'], 'yajilin', ['this Penpa+ link is tagged "masyu", but is read as yajilin, as you asked']],
    [
      ['masyu', 'snake'],
      'masyu',
      ['this Penpa+ link is tagged "masyu" and "snake", but is read as masyu, as you asked'],
    ],
    [['slitherlink'], 'liar-slitherlink', []],
    [['yajilin', 'akari'], 'yajilin-akari', []],
  ])('%j gives way to the type %s', (tags, type, expected) => {
    const { puzzle, warnings } = read(tagged(tags), type);
    expect([puzzle.type.name, warnings]).toEqual([type, expected]);
  });
});

describe('a wrapped link', () => {
  const inner = 'https://puzz.link/p?mashu/4/4/j000ii';

  test.each([
    `?m=solve&p=${inner}`,
    `#m=edit&p=${encodeURIComponent(inner)}`,
    `#p=${inner.replace('?', '?type=player&')}`,
  ])('%s is the link inside it', (query) => expect(read(PENPA + query)).toEqual(read(inner)));

  test('keeps the doubts and errors of that link, at their places', () => {
    const link = `${PENPA}#m=solve&p=${inner.replace('mashu', 'mashu/v:')}`;
    expect(() => read(link)).toThrow(expect.objectContaining({ column: link.indexOf('v:') + 1 }));
    expect(() => read(`${PENPA}#m=solve&p=https://example.org/a`)).toThrow('no puzz.link link');
  });
});
