// What solvers call a clue, which is not what a puzzle file writes for it.
import type { Token } from '../../core/token.ts';
import type { Figure } from '../../picture/picture.ts';

const ARROWS = '↑→↓←';
/** The shapes that are called what they are. */
const THINGS = ['circle', 'moon', 'sun', 'firefly', 'tree', 'star', 'bulb', 'mine', 'mirror', 'triangle', 'pipe'];

function writingOf(figure: Figure): string {
  if (figure.shape === 'text') return figure.text + (figure.arrow === undefined ? '' : ARROWS[figure.arrow]);
  if (figure.shape === 'symbols') return figure.names.join('-');
  if (figure.shape !== 'sums') return '';
  return [figure.down && `${figure.down} down`, figure.across && `${figure.across} across`]
    .filter(Boolean)
    .join(' and ');
}

function thingOf(figure: Figure): string {
  if (figure.shape === 'pearl') return `${figure.tone} circle`;
  if (figure.shape === 'block') return `${figure.tone} square`;
  if (figure.shape === 'emblem') return 'symbol';
  if (figure.shape === 'arrows') return 'arrow';
  if (figure.shape === 'ship') return figure.part === 'water' ? 'water' : 'part of a ship';
  return THINGS.includes(figure.shape) ? figure.shape : '';
}

/** `3`, `2→` or `white circle`. */
export function nameOfClue(token: Token, clue: unknown, text: string): string {
  if (token.say) return token.say(clue);
  const figures = token.draw?.(clue) ?? [];
  const writing = figures.map(writingOf).filter(Boolean).join('-');
  return writing || figures.map(thingOf).findLast(Boolean) || text;
}
