// Genres whose answer cuts the board into areas.
export { shikaku } from '../genres/shikaku.ts';
