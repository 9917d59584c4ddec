const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

/** Text that stays text in HTML and XML, in an attribute too. What XML cannot hold at all becomes U+FFFD. */
export const escaped = (text: string): string =>
  text.replace(/[&<>"']|[^\t\n\r\P{Cc}]|[\p{Cs}\ufffe\uffff]/gu, (character) => ENTITIES[character] ?? '\ufffd');

/** Text that is HTML or XML already. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type Content = Markup | string | number | false | undefined | readonly Content[];

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (typeof content === 'object') return content.map(sourceOf).join('');
  return content === false || content === undefined ? '' : escaped(String(content));
}

/** A template in which whatever is put in stays text, unless it is markup itself. */
export const markup = (parts: TemplateStringsArray, ...contents: readonly Content[]): Markup =>
  new Markup(parts.reduce((whole, part, index) => whole + sourceOf(contents[index - 1]) + part));
