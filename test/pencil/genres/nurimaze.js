const SINGLES = 'regions: / abc / def / ghi';

export const refused = [
  [`${SINGLES} / grid: / S.G / ... / .o.`, { shaded: ['...', '#.#', '...'] }, 'every circle', 'r3c2'],
  [`${SINGLES} / grid: / StG / ... / ...`, { shaded: ['...', '#.#', '...'] }, 'no triangle', 'r1c2'],
];

export const counts = [
  ['regions: / abc / grid: / SGt', 1],
  ['regions: / abc / grid: / SGo', 0],
  ['regions: / abc / grid: / S..', 0],
];
