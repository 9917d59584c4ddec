// Tapa's clues, which are a digit or a question mark for each run.
import { quote } from '../../../base/words.ts';
import type { CellCode } from './file-cells.ts';
import type { Body } from './genre.ts';
import { clueGrid } from './runs.ts';

/** A clue of several runs is a number of two characters. Its digits in some base are the runs, with 0 for `?`. */
const SEVERAL = [
  { runs: 2, base: 6, first: 360 },
  { runs: 3, base: 4, first: 396 },
  { runs: 4, base: 2, first: 460 },
];

export const tapaGrid = (): Body =>
  clueGrid({
    firstBlank: 'g',
    read(reader) {
      if (reader.takes('.')) return ['?', 0];
      if (reader.takes('9')) return ['1111', 0];
      if (!/[a-f]/.test(reader.peek())) return [String(reader.number(1, 9)), 0];
      const start = reader.index;
      const value = reader.number(2, 36);
      const form = SEVERAL.find(({ runs, base, first }) => value < first + base ** runs);
      if (!form) throw reader.error(`${quote(value.toString(36))} is the code of no Tapa clue`, start);
      return [(value - form.first).toString(form.base).padStart(form.runs, '0').replaceAll('0', '?'), 0];
    },
    write(token) {
      if (token === '1111') return ['9', 0];
      if (/^[0-8?]$/.test(token)) return [token.replace('?', '.'), 0];
      const form = SEVERAL.find(({ runs }) => runs === token.length);
      const digits = token.replaceAll('?', '0');
      if (!form || ![...digits].every((digit) => Number(digit) < form.base)) return undefined;
      return [(form.first + Number.parseInt(digits, form.base)).toString(36), 0];
    },
  });

export const TAPA_RUNS: CellCode = {
  looks: 'up to four numbers or - with commas between them, such as 1,3, or .',
  read: ({ text }) => (/^[\d-](,[\d-]){0,3}$/.test(text) ? text.replaceAll(',', '').replaceAll('-', '?') : undefined),
  write: (token) => [...token.replaceAll('?', '-')].join(),
};
