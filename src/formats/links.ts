import { type Span, soleField } from '../base/text/lines.ts';

const ADDRESS = /^(?:https?:\/\/)?[\w.-]+(?::\d+)?(\/[^\s?#]*)?([?#])(\S*)$/i;

export interface Link extends Span {
  readonly kind: 'puzzlink' | 'penpa';
}

/** The puzzle link that a line consists of, if any. Hosts vary, so it goes by the rest of the address. */
export function asLink(line: Span): Link | undefined {
  if (!/[?#]/.test(line.text)) return undefined;
  const field = soleField(line);
  const match = ADDRESS.exec(field.text);
  if (!match || !/^(https?:|[\w-]+\.[\w.-]+\/)/i.test(field.text)) return undefined;
  const [, path = '', mark, query] = match;
  if (/penpa/i.test(field.text.slice(0, -query.length)) || /(^|&)m=(solve|edit)&p=/.test(query))
    return { ...field, kind: 'penpa' };
  const isPuzzLink =
    mark === '?' && (/\/p(\.html)?\/?$/i.test(path) || /^[\w=&]+\/([^/]*\/){0,2}\d+\/\d+(\/|$)/.test(query));
  return isPuzzLink ? { ...field, kind: 'puzzlink' } : undefined;
}
