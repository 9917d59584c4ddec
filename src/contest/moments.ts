// Moments as people write them, in a time zone. Everywhere else a moment is milliseconds since 1970.
import { DateTime, FixedOffsetZone, IANAZone, type Zone } from 'luxon';
import { InputError } from '../base/errors.ts';
import { quote } from '../base/words.ts';

const OFFSET = /^(?:Z|UTC|GMT|(?:UTC|GMT)?\s*([+-])(0?\d|1[0-4])(?::?([0-5]\d))?)$/i;

const WEEKDAY = /\b(mon|tue|wed|thu|fri|sat|sun)(?:day|s|sday|nesday|rs?|rsday|urday)?\b\.?,?\s*/i;
const MONTH = /(?<name>jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?/.source;
const DAY = /(?<day>\d\d?)(?:st|nd|rd|th|\.)?/.source;
/** Only forms in which the day cannot be taken for the month. */
const DATES = [
  /\b(?<year>\d{4})[-/.年](?<month>\d\d?)[-/.月](?<day>\d\d?)日?/,
  new RegExp(`\\b${DAY}[ -](?:of )?${MONTH},?[ -](?<year>\\d{4})`, 'i'),
  new RegExp(`\\b${MONTH} ${DAY},? (?<year>\\d{4})`, 'i'),
];
const TIME =
  /^(?<hour>\d\d?)(?:[:.h](?<minute>\d\d)(?::(?<second>\d\d)(?:\.\d+)?)?)?(?:\s*(?<half>[ap])\.?m\b\.?|\s*(?<unit>h|hrs)\b)?(?<rest>.*)$/i;
const SECOND_TIME = /^\s*(?:-+|~|to\b|until\b|till\b)\s*(?<hour>\d\d?)/i;
const FIRST_HOUR_OF_DAYTIME = 6;

function zoneNamed(name: string): Zone {
  const match = OFFSET.exec(name);
  if (!match) return IANAZone.create(name);
  const [, sign, hours = 0, minutes = 0] = match;
  return FixedOffsetZone.instance((sign === '-' ? -1 : 1) * (60 * Number(hours) + Number(minutes)));
}

/** Abbreviations are refused, since IST is India's, Ireland's and Israel's. */
export function readZone(text: string): string {
  if (OFFSET.test(text)) return text.toUpperCase();
  const name = text.replaceAll(' ', '_');
  if (name.includes('/') && IANAZone.isValidZone(name)) return name;
  throw new InputError(`${quote(text)} should be a time zone such as Europe/London, UTC or +05:30`);
}

const notAMoment = (text: string): InputError =>
  new InputError(`${quote(text)} should be a date, year first, and a time, such as 2027-02-27 18:00`);

const noSuchMoment = (text: string): InputError => new InputError(`there is no such date and time as ${quote(text)}`);

/** The day that a text names, as its midnight in UTC, and the text without it. */
function takeDay(text: string): { day: DateTime | undefined; rest: string } {
  const match = DATES.map((form) => form.exec(text)).find(Boolean);
  if (!match?.groups) return { day: undefined, rest: text };
  const { year, month, name, day: number } = match.groups;
  const day = DateTime.fromFormat(`${year} ${month ?? name} ${number}`, name ? 'y MMM d' : 'y M d', {
    zone: 'utc',
    locale: 'en-US',
  });
  if (!day.isValid) throw noSuchMoment(text);
  const rest = text.replace(match[0], ' ');
  const weekday = WEEKDAY.exec(rest)?.[1];
  if (weekday && weekday.toLowerCase() !== day.weekdayShort.toLowerCase())
    throw new InputError(`${day.toISODate()} is a ${day.weekdayLong}; correct the date or the day of the week`);
  return { day, rest: rest.replace(WEEKDAY, '') };
}

/** "10:00-12:00" has the form of a time with an offset, but whoever writes it means from ten to twelve. */
function requireOneTime(text: string, { hour, second, half, rest }: Record<string, string>): void {
  const until = SECOND_TIME.exec(rest)?.groups?.hour;
  if (until === undefined) return;
  const advice = 'write the first after "opens:" and the second after "closes:"';
  if (!OFFSET.test(rest.trim())) throw new InputError(`${quote(text)} has two times; ${advice}`);
  const isSetApart = rest.startsWith(' ') || /\dT\d/i.test(text) || /^-\d{4}$/.test(rest);
  const isDaytime = Number(hour) >= FIRST_HOUR_OF_DAYTIME || /p/i.test(half ?? '');
  const readsAsWindow = !isSetApart || (isDaytime && Number(until) > Number(hour));
  // Seconds are written by programs, which mean an offset.
  if (second !== undefined || !readsAsWindow) return;
  throw new InputError(
    `${quote(text)} may be two times, or one with an offset; ${advice}, or write the offset as UTC${rest.trim()}`,
  );
}

/** The time of day, of which 24:00 is the end, and the zone that follows it. */
function readTime(written: string, text: string): { hours: number; minutes: number; seconds: number; zone: string } {
  if (/\bmidnight\b/i.test(written))
    throw new InputError('"midnight" may begin a day or end it; write 00:00 for the one, or 24:00 for the other');
  const parts = TIME.exec(written.replace(/^(12(:00)? ?)?(noon|midday)\b/i, '12:00'))?.groups;
  if (!parts) throw notAMoment(text);
  requireOneTime(text, parts);
  const { hour, minute, second, half, unit, rest } = parts;
  if (!minute && !half && !unit) throw notAMoment(text);
  const [stated, minutes, seconds] = [hour, minute, second].map((part) => Number(part ?? 0));
  const isOnClock = half ? stated <= 12 : stated < 24 || (stated === 24 && minutes === 0);
  if (!isOnClock || minutes > 59 || seconds > 59) throw noSuchMoment(text);
  const hours = half ? (stated % 12) + (/p/i.test(half) ? 12 : 0) : stated;
  return { hours, minutes, seconds, zone: rest.replace(/[(),]|\bon\b/gi, '').trim() };
}

/** `usualZone` holds unless the text ends in a zone of its own. A time alone is on the day that `earlier` names. */
export function readMoment(text: string, usualZone: string | undefined, earlier = ''): number {
  const { day = takeDay(earlier).day, rest } = takeDay(text);
  if (!day || /^\d\d?[-/.]\d\d?[-/.]\d/.test(text)) throw notAMoment(text);
  const { zone: ownZone, ...time } = readTime(rest.replace(/^[\s,]*(T|at\b|@)?\s*/i, ''), text);
  const zone = ownZone ? readZone(ownZone) : usualZone;
  if (!zone) throw new InputError(`${quote(text)} needs a time zone; add a line such as "time-zone: Europe/London"`);
  const shown = day.plus(time);
  const moment = shown.setZone(zoneNamed(zone), { keepLocalTime: true });
  const isSkipped = moment.hour !== shown.hour || moment.minute !== shown.minute || moment.day !== shown.day;
  if (!isSkipped && moment.getPossibleOffsets().length === 1) return moment.toMillis();
  throw new InputError(
    `the clocks change in ${zone}, so ${quote(text)} comes ${isSkipped ? 'never' : 'twice'}; write it with an offset, such as UTC${moment.toFormat('ZZ')}`,
  );
}

export function formatMoment(moment: number, zone = 'UTC'): string {
  const shown = DateTime.fromMillis(moment, { zone: zoneNamed(zone), locale: 'en-US' });
  return `${shown.toFormat(shown.second === 0 ? 'yyyy-MM-dd HH:mm' : 'yyyy-MM-dd HH:mm:ss')} ${zone}`;
}
