// The files that a link becomes when it is dragged out of a browser: .url, .desktop and .webloc.
import { InputError } from '../../base/errors.ts';
import { linesOf, type Span, slice, trimmed } from '../../base/text/lines.ts';
import { quote } from '../../base/words.ts';
import { asLink, mentionsLink } from '../links.ts';

const SHORTCUT_SECTION = /^\[(InternetShortcut|Desktop Entry)\]\s*$/i;
const LARGEST_PREAMBLE = 1000;

/** Other sections of a .url file have addresses too, of frames or in other encodings. */
function addressInSections(text: string): Span | undefined {
  let isInside = false;
  for (const line of linesOf(text)) {
    if (line.text.startsWith('[')) isInside = SHORTCUT_SECTION.test(line.text);
    const key = isInside && /^URL(\[\$e\])?\s*=/i.exec(line.text);
    if (key) return trimmed(slice(line, key[0].length));
  }
  return undefined;
}

function addressInPropertyList(text: string): Span | undefined {
  const match = /(<key>URL<\/key>\s*<string>)([^<]*)/.exec(text);
  if (!match) return undefined;
  const above = text.slice(0, match.index + match[1].length).split(/\r\n?|\n/);
  return { text: match[2].replaceAll('&amp;', '&'), line: above.length, column: above[above.length - 1].length + 1 };
}

/** The puzzle link that a file is a shortcut to. Undefined if it is no shortcut. */
export function linkOfShortcut(text: string): Span | undefined {
  const opening = text.slice(0, LARGEST_PREAMBLE).trimStart();
  const hasSections = /^(#!.*\s+)?\[/.test(opening);
  const isPropertyList = opening.startsWith('<') && opening.includes('<plist');
  let address: Span | undefined;
  if (hasSections) address = addressInSections(text);
  else if (isPropertyList) address = addressInPropertyList(text);
  if (!address || asLink(address) || mentionsLink(address)) return address;
  throw new InputError(`this shortcut leads to ${quote(address.text)}, which is no puzz.link or Penpa+ link`, address);
}
