// Moments as people write them, in a time zone. Everywhere else a moment is milliseconds since 1970.
import { InputError } from '../base/errors.ts';
import { quote } from '../base/words.ts';

export const MINUTE = 60_000;
const DAY = 1440 * MINUTE;
const MOMENT =
  /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:T|,?\s+(?:at\s+)?)(\d\d?)[:.](\d\d)(?::(\d\d)(?:\.\d+)?)?(?:\s*([ap])\.?m\b\.?)?\s*(.*)$/i;
const OFFSET = /^(?:Z|UTC|GMT|(?:UTC|GMT)?\s*([+-])(0?\d|1[0-4])(?::?([0-5]\d))?)$/i;

/** Of a zone that is written as a distance from UTC. */
function fixedOffset(zone: string): number | undefined {
  const match = OFFSET.exec(zone);
  if (!match) return undefined;
  const [, sign, hours = 0, minutes = 0] = match;
  return (sign === '-' ? -1 : 1) * (60 * Number(hours) + Number(minutes)) * MINUTE;
}

function offsetAt(moment: number, zone: string): number {
  const named = (): string =>
    new Intl.DateTimeFormat('en', { timeZone: zone, timeZoneName: 'longOffset' })
      .format(moment)
      .replace(/.*GMT/, 'GMT');
  return fixedOffset(zone) ?? fixedOffset(named()) ?? 0;
}

/** Abbreviations are refused, since IST is India's, Ireland's and Israel's. */
export function readZone(text: string): string {
  if (fixedOffset(text) !== undefined) return text.toUpperCase();
  try {
    const name = text.replaceAll(' ', '_');
    offsetAt(0, name);
    if (name.includes('/')) return name;
  } catch {}
  throw new InputError(`${quote(text)} should be a time zone such as Europe/London, UTC or +05:30`);
}

/** `usualZone` holds unless the text ends in a zone of its own. */
export function readMoment(text: string, usualZone: string | undefined): number {
  const match = MOMENT.exec(text);
  if (!match) throw new InputError(`${quote(text)} should be a date, year first, and a time, such as 2027-02-27 18:00`);
  const [year, month, day, stated, minute, second] = match.slice(1, 7).map((part) => Number(part ?? 0));
  const [half, ownZone] = match.slice(7);
  const hour = half ? (stated % 12) + (/p/i.test(half) ? 12 : 0) : stated;
  const isDay = new Date(Date.UTC(year, month - 1, day)).getUTCMonth() === month - 1;
  if (!isDay || 60 * stated + minute > (half ? 779 : 1440) || minute > 59 || second > 59)
    throw new InputError(`there is no such date and time as ${quote(text)}`);
  const zone = ownZone ? readZone(ownZone) : usualZone;
  if (!zone) throw new InputError(`${quote(text)} needs a time zone; add a line such as "time-zone: Europe/London"`);
  const shown = Date.UTC(year, month - 1, day, hour, minute, second);
  const offsets = new Set([-DAY, DAY].map((shift) => offsetAt(shown + shift, zone)));
  const moments = [...offsets].filter((own) => offsetAt(shown - own, zone) === own).map((own) => shown - own);
  if (moments.length === 1) return moments[0];
  throw new InputError(
    `the clocks change in ${zone}, so ${quote(text)} comes ${moments.length ? 'twice' : 'never'}; write it with an offset, such as +01:00`,
  );
}

export function formatMoment(moment: number, zone = 'UTC'): string {
  const shown = new Date(moment + offsetAt(moment, zone)).toISOString();
  return `${shown.slice(0, 10)} ${shown.slice(11, 19).replace(/:00$/, '')} ${zone}`;
}

/** As 1:59:07. */
export function formatDuration(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const padded = (count: number): string => String(Math.floor(count) % 60).padStart(2, '0');
  return `${Math.floor(seconds / 3600)}:${padded(seconds / 60)}:${padded(seconds)}`;
}
