// Penpa+ links taken apart and put together with Node's own deflate.
import { deflateRawSync, inflateRawSync } from 'node:zlib';

export const PENPA = 'https://swaroopg92.github.io/penpa-edit/';

export const linkOfText = (text, mode = 'solve') => `${PENPA}#m=${mode}&p=${deflateRawSync(text).toString('base64')}`;

export function opened(link) {
  const part = (name) => {
    const packed = new RegExp(`&${name}=([^&\\s]+)`).exec(link)?.[1];
    return packed && inflateRawSync(Buffer.from(packed, 'base64')).toString();
  };
  const text = part('p');
  const lines = text.replaceAll('zZ', 'z').split('\n');
  return { text, lines, header: lines[0].split(','), layer: JSON.parse(lines[3]), answer: part('a') };
}

/** A link to a board of two rows and three columns, whose cells are 16, 17, 18, 23, 24 and 25, and first corner 50. */
export function drawn(layer, options = {}) {
  const { rest = '', cells = [16, 1, 1, 5, 1, 1], answer = '', mode, grid = 'square,3,2', view = '0,1,1' } = options;
  const { tags, colours, showsColours = 1 } = options;
  const json = (value) => JSON.stringify(value).replaceAll('z', 'zZ');
  const text = typeof layer === 'string' ? layer : json(layer);
  const lines = [`${grid},38,${view},152,114,101,101,0,0,0,0${rest}`, '[0,0,0,0]', '{}', text, answer, `[${cells}]`];
  if (colours) Object.assign(lines, { 13: showsColours, 14: json(colours) });
  if (tags) lines[17] = json(tags);
  return linkOfText(lines.join('\n'), mode);
}
