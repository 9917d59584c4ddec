import { defineToken, EMPTY, numbersFrom, readCount, type Token } from '../../../core/token.ts';
import { checkConnected, checkCount, countTrue, type Fact } from '../../core/answer.ts';
import type { Board } from '../../core/board.ts';
import { not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { is } from '../../core/value.ts';
import { growCountries } from '../plantings.ts';

const ANY_COUNTRY = '?';
const FIRST_COUNTRIES = ['a', 'b', 'c'];

interface Flag {
  readonly country: string;
  readonly count: number | undefined;
}

export const flag: Token<Flag> = defineToken<Flag>({
  looks: 'a a2 ? ?1',
  means: "a country's letter, or ? for any country; a number after it counts adjacent shaded cells",
  read(text) {
    const counted = /^[a-z?]/i.test(text) ? readCount(text.slice(1) || '?') : undefined;
    return counted && { country: text[0], count: counted.count };
  },
  write: ({ country, count }) => country + (count ?? ''),
  legend: ({ country }) =>
    country === ANY_COUNTRY && 'A cell with a dashed frame stays unshaded, and may belong to any country.',
  values: (_largest, present) =>
    [...new Set([...FIRST_COUNTRIES, ...present.map((text) => text[0]), ANY_COUNTRY])]
      .flatMap((country) => ['', ...numbersFrom(0, 4)].map((number) => country + number))
      .filter((text) => text !== ANY_COUNTRY),
  ground: (text) => /^[a-z.]$/i.test(text),
  offers(cell, { shaded }, board) {
    if (shaded[cell]) return [];
    const count = countTrue(board.around(cell).map((next) => shaded[next]));
    const land = new Set([cell]);
    for (const landCell of land) {
      const [country] = board.textAt(landCell);
      if (/[a-z]/i.test(country)) return [country + count];
      for (const next of board.around(landCell)) if (!shaded[next]) land.add(next);
    }
    return [];
  },
  weaker: ({ country, count }) => {
    if (count === undefined) return [EMPTY];
    return country === ANY_COUNTRY ? [EMPTY] : [EMPTY, ANY_COUNTRY + count, country];
  },
  // Without its last letter a country would be gone, which changes the puzzle and does not loosen it.
  silent: ({ country }, cell, board) =>
    country === ANY_COUNTRY || board.clues(flag).some((other) => other.cell !== cell && other.clue.country === country)
      ? undefined
      : { country, count: undefined },
  draw: ({ country, count }) => [
    { shape: 'emblem', name: country },
    { shape: 'text', text: String(count ?? '') },
  ],
});

function countriesOf(board: Board): string[] {
  return [...new Set(board.clues(flag).map(({ clue }) => clue.country))].filter((country) => country !== ANY_COUNTRY);
}

const RING = [
  [-1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, -1],
];

/** Whichever countries they are, the unshaded neighbours of a shaded cell are not all joined round its corners. */
function keepNeighboursApart(model: Model, board: Board): void {
  const { shaded } = model;
  for (let cell = 0; cell < board.size; cell++) {
    const ring = RING.map(
      ([down, right]) => shaded[board.at(board.row(cell) + down, board.column(cell) + right) ?? -1] ?? model.always,
    );
    for (let first = 0; first < 8; first += 2) {
      for (let last = 0; last < 8; last += 2) {
        // Either the run from the first side to the last is broken, or a side beyond it is unshaded.
        const literals = [not(shaded[cell])];
        for (let place = 1; place < 8; place++) {
          if (place < last) literals.push(ring[(first + place) & 7]);
          else if (place > last && place % 2 === 0) literals.push(not(ring[(first + place) & 7]));
        }
        model.clause(literals);
      }
    }
  }
}

/** International Borders' clues. */
export const countries = ruleKind('countries', {}, () => ({
  says:
    'The shaded cells divide the rest into countries, one for each kind of symbol. A country is one area of ' +
    'unshaded cells, joined by their sides, with all the symbols of its kind and none of another. There is no other ' +
    'unshaded area. Every shaded cell shares a side with at least two countries. Cells with a symbol or a number ' +
    'stay unshaded, and a number counts the shaded cells that share a side with it.',
  uses: ['shaded'],
  tokens: [flag],
  plant: growCountries,
  implied: keepNeighboursApart,
  penalty({ shaded }, board) {
    const lands = board.areas((cell) => !shaded[cell]);
    const fair = Math.floor(board.size / (2 * lands.length + 1));
    const bare = Math.floor(board.size / 5.5) - countTrue(shaded);
    return lands.reduce((sum, { length }) => sum + Math.max(0, fair - length), Math.max(0, bare));
  },
  constrain(model, board) {
    const { shaded } = model;
    const names = countriesOf(board);
    const lands = names.map(() => board.map(() => model.fresh()));
    lands.forEach((land, index) => {
      const yes = is(`in country ${names[index]}`);
      const no = is(`not in country ${names[index]}`);
      for (let cell = 0; cell < board.size; cell++)
        model.remark({ literal: land[cell], cell, yes, no, quiet: 'always' });
    });
    model.eachClue(flag, ({ cell, clue }) => {
      model.clause([clue.country === ANY_COUNTRY ? not(shaded[cell]) : lands[names.indexOf(clue.country)][cell]]);
      model.exactly(
        clue.count,
        board.around(cell).map((next) => shaded[next]),
      );
    });
    const rivals = lands.map((land) => lands.filter((other) => other !== land));
    for (const cell of board.cells()) {
      const around = board.around(cell);
      model.exactly(1, [shaded[cell], ...lands.map((land) => land[cell])]);
      if (lands.length === 0) model.clause([not(shaded[cell])]);
      for (let index = 0; index < lands.length; index++) {
        const land = lands[index];
        const others = rivals[index];
        // Two countries are beside a shaded cell when, whichever is named, another one is.
        const beside = [not(shaded[cell])];
        for (const other of others) for (const next of around) beside.push(other[next]);
        model.clause(beside);
        for (const next of around) {
          model.clause([not(land[cell]), shaded[next], land[next]]);
          if (cell < next) for (const other of others) model.clause([not(land[cell]), not(other[next])]);
        }
      }
    }
    for (const land of lands) model.connected(land);
  },
  check({ shaded }, board, report) {
    const clues = board.clues(flag);
    const countryAt = new Map(clues.map(({ cell, clue }) => [cell, clue.country]));
    const lettered = (cell: number): boolean => (countryAt.get(cell) ?? ANY_COUNTRY) !== ANY_COUNTRY;
    for (const { cell, clue } of clues) {
      if (shaded[cell]) report([cell], 'this clue is shaded');
      checkCount(
        cell,
        clue.count,
        board.around(cell).map((next) => shaded[next]),
        report,
      );
    }
    // Each unshaded cell is known by the first cell of its area.
    const areaOf = new Map<number, number>();
    for (const area of board.areas((cell) => shaded[cell] === false)) {
      for (const cell of area) areaOf.set(cell, area[0]);
      const flags = area.filter(lettered);
      if (new Set(flags.map((cell) => countryAt.get(cell))).size > 1) report(flags, 'two countries share an area');
    }
    for (const area of board.areas((cell) => !shaded[cell])) {
      if (!area.some(lettered) && area.some((cell) => shaded[cell] === false)) report(area, 'this area is no country');
    }
    for (const country of countriesOf(board)) {
      const facts = board.map((cell): Fact => (shaded[cell] ? false : countryAt.get(cell) === country || undefined));
      checkConnected(board, facts, report);
    }
    for (const cell of board.cells((place) => shaded[place] === true)) {
      const neighbours = board.around(cell).filter((next) => !shaded[next]);
      if (new Set(neighbours.map((next) => areaOf.get(next) ?? next)).size < 2) {
        report([cell], 'this shaded cell is not between two countries');
      }
    }
  },
}));
