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
