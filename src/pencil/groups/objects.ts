// Genres whose answer is things placed in cells, such as bulbs or stars.
export { akari } from '../genres/akari.ts';
export { akariEx } from '../genres/akari-ex.ts';
export { shakashaka } from '../genres/shakashaka.ts';
export { slant } from '../genres/slant.ts';
export { starBattle } from '../genres/star-battle.ts';
export { tents } from '../genres/tents.ts';
