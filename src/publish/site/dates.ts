const MONTHS = 'January February March April May June July August September October November December'.split(' ');

const monthNamed = (name: string): number =>
  1 + MONTHS.findIndex((month) => name.length >= 3 && month.toLowerCase().startsWith(name.toLowerCase()));

function partsOf(text: string): number[] {
  const yearFirst = /^(\d{4})(?:[-/.](\d\d?)(?:[-/.](\d\d?)(?:[T ].*)?)?)?$/.exec(text);
  if (yearFirst) return yearFirst.slice(1).map((part) => Number(part ?? 1));
  const named =
    /^(?:[a-z]+day,? )?(?:(\d\d?)(?:st|nd|rd|th|\.)?[ -])?([a-z]+)\.?[ -](?:(\d\d?)(?:st|nd|rd|th)?,? )?(\d{4})$/i.exec(
      text,
    );
  if (named) return [Number(named[4]), monthNamed(named[2]), Number(named[1] ?? named[3] ?? 1)];
  const [, first, joint, second, year] = /^(\d\d?)([./-])(\d\d?)\2(\d{4})$/.exec(text) ?? [];
  // With slashes, the day comes first in some countries and second in others.
  if (joint === '.' || Number(first) > 12 || Number(first) === Number(second)) return [year, second, first].map(Number);
  return Number(second) > 12 ? [year, first, second].map(Number) : [];
}

/** As `2026-12-25`, or undefined for what is no date or could be two. */
export function readDate(text: string): string | undefined {
  const [year, month, day] = partsOf(text.trim());
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && year >= 1000 ? date.toISOString().slice(0, 10) : undefined;
}

export const monthOf = (date: string): string => `${MONTHS[Number(date.slice(5, 7)) - 1]} ${date.slice(0, 4)}`;
