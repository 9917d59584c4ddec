// Lines as they are typed in a lattice, and as the terminal draws them.
import { plain } from '../../base/words.ts';
import { STEPS } from '../../picture/glyphs.ts';

const DRAWN = Object.values(STEPS).join('');

export const isTypedLine = (text: string): boolean => /^[-|─│]$/.test(plain(text));

export const isDrawnLine = (text: string): boolean => [...text].some((character) => DRAWN.includes(character));
