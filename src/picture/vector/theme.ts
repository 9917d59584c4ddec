// The colours are Okabe and Ito's, which stay apart for the colour-blind. Each also comes with a letter, shape or pattern.

export interface Hue {
  readonly strong: string;
  readonly pale: string;
}

export interface Theme {
  readonly paper: string;
  readonly ink: string;
  /** For key letters and captions. */
  readonly quiet: string;
  readonly grid: string;
  readonly grey: string;
  readonly shade: string;
  readonly answer: string;
  readonly light: string;
  /** Behind what a step of reasoning rests on. */
  readonly reason: string;
  readonly start: Hue;
  readonly finish: Hue;
  readonly attention: Hue;
  /** For what moves about a maze beside the walker. */
  readonly piece: string;
  /** By the letters that name them. */
  readonly hues: Readonly<Record<string, Hue>>;
}

const hue = (strong: string, pale: string): Hue => ({ strong, pale });

const HUES = {
  r: hue('#d04a00', '#f6b99b'),
  b: hue('#0072b2', '#a9d3ef'),
  g: hue('#008f68', '#a3dfc8'),
  y: hue('#c99700', '#f7ec7c'),
  p: hue('#b85c93', '#ebc6dc'),
  c: hue('#3d9fd6', '#d3ecfa'),
  o: hue('#e08a00', '#fad9a1'),
  k: hue('#444444', '#cfcfcf'),
};

export const COLOURED: Theme = {
  paper: '#ffffff',
  ink: '#16181d',
  quiet: '#565d69',
  grid: '#9097a3',
  grey: '#d5d8de',
  shade: '#4f5d75',
  answer: '#0b62b3',
  light: '#fdf3bd',
  reason: '#b7def7',
  start: hue('#00795a', '#d5f1e6'),
  finish: hue('#b23c00', '#fde2d2'),
  piece: '#8a2f6c',
  attention: hue('#d04a00', '#ffd3b0'),
  hues: HUES,
};

const greys = (pale: string): Hue => hue('#000000', pale);

export const MONO: Theme = {
  paper: '#ffffff',
  ink: '#000000',
  quiet: '#444444',
  grid: '#808080',
  grey: '#d4d4d4',
  shade: '#555555',
  answer: '#555555',
  light: '#ffffff',
  reason: '#cdcdcd',
  start: greys('#ebebeb'),
  finish: greys('#ebebeb'),
  piece: '#000000',
  attention: greys('#d4d4d4'),
  hues: Object.fromEntries(
    Object.keys(HUES).map((name, index) => [name, greys(['#bcbcbc', '#d8d8d8', '#cacaca', '#eeeeee'][index % 4])]),
  ),
};
