// The characters of a terminal drawing, shared by the code that writes one and the code that reads it back.

/** By a bit for each direction in which a line leaves: up, right, down, left. */
export const THIN = ' ╵╶└╷│┌├╴┘─┴┐┤┬┼';
export const HEAVY = ' ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋';
export const ACROSS = 0b1010;
export const UPRIGHT = 0b0101;

/** A step of the loop, upright and then across: alone, over a border, and highlighted. */
export const STEPS = { plain: '┃━', crossing: '╂┿', highlighted: '║═' } as const;

export const DOT = '·';
export const SHADE = '█';
export const HOLE = '╳';
export const BULB = '☼';
export const STAR = '★';
export const MINE = '✹';
export const TENT = 'Λ';
export const SHIP_PARTS = { up: '▲', right: '►', down: '▼', left: '◄', middle: '■', whole: '●', water: '≈' } as const;
export const DIAGONALS = { '/': '╱', '\\': '╲' } as const;
/** Two steps side by side, upright and then across. */
export const DOUBLE_STEPS = '‖=';
export const ATTENTION = '!';
export const POINTERS = '↑→↓←';
/** Clockwise from north, by eighths. */
export const ARROWS = '↑↗→↘↓↙←↖';
export const SUBSCRIPTS = '₀₁₂₃₄₅₆₇₈₉';
export const SPOTS = { node: 'o', hexagon: DOT, upward: '△', downward: '▽', tile: DOT } as const;
export const BLOCKS = { white: '□', grey: '░', black: '▓' } as const;
export const PEARLS = { white: '○', black: '●' } as const;
export const PLAIN_FIGURES: Readonly<Record<string, string>> = {
  bulb: BULB,
  star: STAR,
  mine: MINE,
  moon: '☾',
  sun: PEARLS.white,
  tent: TENT,
  tree: '♣',
  ring: '○',
  splitter: '*',
  crossing: 'X',
  triangle: '△',
  dot: '•',
  cross: '×',
};
export const MIRRORS = { NE: '◥', SE: '◢', SW: '◣', NW: '◤' } as const;
/** What stands before and after the text of each. */
export const TAGS = { star: [STAR, ''], flag: ['#', ''], key: ['(', ')'], door: ['[', ']'] } as const;
