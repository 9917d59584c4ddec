// Penpa+ shows the title, the author and the rules as HTML, and keeps them in fields between commas.
import { escaped } from '../../../base/markup.ts';

const ENTITIES: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ' };
const IN_RULES: Readonly<Record<string, string>> = { '\n': '%2D', '&': '%2E', '=': '%2F' };

/** A percent sign could begin one of the field's own escapes, which have no escape themselves. */
export const writeField = (text: string): string => escaped(text).replaceAll('%', '&#37;').replaceAll(',', '%2C');

export const writeRulesField = (text: string): string => writeField(text).replace(/[\n&=]/g, (sign) => IN_RULES[sign]);

export function readField(field: string): string {
  return field.replaceAll('%2C', ',').replace(/&(?:#(\d{1,7}|x[\da-f]{1,6})|([a-z]{2,4}));/gi, (whole, code, name) => {
    if (name) return Object.hasOwn(ENTITIES, name) ? ENTITIES[name] : whole;
    const point = Number(`0${code}`);
    return point <= 0x10ffff ? String.fromCodePoint(point) : whole;
  });
}

export function readRulesField(field: string): string {
  const html = Object.entries(IN_RULES).reduce((text, [sign, code]) => text.replaceAll(code, sign), field);
  return readField(html.replace(/<br ?\/?>/gi, '\n'));
}
