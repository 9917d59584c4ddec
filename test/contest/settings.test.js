import { expect, test } from 'vitest';
import { readSettings, settingsText } from '../../src/contest/settings.ts';

const read = (lines) => readSettings(lines.replaceAll(' / ', '\n'));

test('a new settings file has the defaults', () => {
  const fresh = readSettings(settingsText('Puzzle contest', 'Asia/Kolkata'));
  expect(fresh).toEqual({ ...readSettings('paper: a4'), timeZone: 'Asia/Kolkata' });
  expect(fresh).toMatchObject({ minutes: 120, grading: 'hidden', penalty: 0, opens: undefined });
});

test('it is read as people save and type it', () => {
  const text =
    '\ufeff# mine\r\n  Title : Łódź #2\r\nMINUTES = 90 minutes // short\r\nTime Zone: utc\r\ngrading: "Instant"\r\nnotes: a\r\nnotes: b: c';
  const meant = { title: 'Łódź #2', minutes: 90, timeZone: 'UTC', grading: 'instant', notes: ['a', 'b: c'] };
  for (const encoding of ['utf8', 'utf16le']) expect(readSettings(Buffer.from(text, encoding))).toMatchObject(meant);
});

test.each([
  ['2027-02-27 18:00', 'Asia/Kolkata', '2027-02-27T12:30Z'],
  ['2027-07-01 18:00', 'Europe/London', '2027-07-01T17:00Z'],
  ['2027/7/1 6:00 pm', 'America/New York', '2027-07-01T22:00Z'],
  ['2027-07-01 12:15 AM', '-03:30', '2027-07-01T03:45Z'],
  ['2027-07-01 24:00', 'UTC+2', '2027-07-01T22:00Z'],
  ['2027-07-01T18:00:30.000Z', 'Asia/Tokyo', '2027-07-01T18:00:30Z'],
  ['2027-10-31 01:30 +01:00', 'Europe/London', '2027-10-31T00:30Z'],
  ['2027-11-07 01:30 -05:00', 'America/New_York', '2027-11-07T06:30Z'],
  ['2027-02-27 6pm', 'Europe/Berlin', '2027-02-27T17:00Z'],
  ['2027-02-27 at 6.30 p.m. (UTC)', 'Europe/Berlin', '2027-02-27T18:30Z'],
  ['2027-02-27 18h', 'UTC', '2027-02-27T18:00Z'],
  ['2027-02-27 18h30', 'UTC', '2027-02-27T18:30Z'],
  ['2027-02-27, noon', 'UTC', '2027-02-27T12:00Z'],
  ['Saturday 27th February 2027, 6 pm', 'UTC', '2027-02-27T18:00Z'],
  ['Sat, Feb 27, 2027 at 12am', 'UTC', '2027-02-27T00:00Z'],
  ['6pm on 27 feb 2027 Asia/Tokyo', 'UTC', '2027-02-27T09:00Z'],
  ['2027年2月27日 18:00', 'Asia/Tokyo', '2027-02-27T09:00Z'],
  ['2027-02-27T18:00-05:00', 'UTC', '2027-02-27T23:00Z'],
  ['2027-02-27 18:00 -05:00', 'UTC', '2027-02-27T23:00Z'],
  ['2027-02-27 03:00:00-05:00', 'UTC', '2027-02-27T08:00Z'],
  ['2027-02-27 10:00 UTC-12:00', 'UTC', '2027-02-27T22:00Z'],
])('%s in %s is %s', (text, zone, meant) => {
  expect(read(`opens: ${text} / time-zone: ${zone}`).opens).toBe(Date.parse(meant));
});

test('a closing time without a date is on the day of the opening', () => {
  expect(read('opens: 2027-02-27 10am / closes: 6pm / time-zone: UTC').closes).toBe(Date.parse('2027-02-27T18:00Z'));
});

test.each([
  [90, ['90', '90 min', '90mins.', '90m', "90'", '1.5 hours', '1,5h', '1h30', '1 hour and 30 minutes', '1:30:00']],
  [2.5, ['2.5', '2,5 minutes', '2 min 30 s', '150 seconds']],
  [1500, ['1 day, 1 hr']],
])('%d minutes, as people write them', (minutes, texts) => {
  for (const text of texts) expect(read(`minutes: ${text}`).minutes, text).toBe(minutes);
});

test.each([
  '10:00-12:00',
  '10:00–12:00',
  '10:00 -12:00',
  '10:00 - 12:00',
  '10:00-12',
  '10:00-18:00',
  '22:00-02:00',
  '10-12',
  '10am to 6pm',
])('%s is not taken for a time with an offset', (times) => {
  expect(() => read(`time-zone: UTC / opens: 2027-02-27 ${times}`)).toThrow(/two times.*after "closes:"/);
});

test.each([
  ['title: A / minuets: 5', 2, /did you mean "minutes"/],
  ['// Nothing else', 1, /no settings/],
  ['minutes 5', 1, /should be a setting such as/],
  ['minutes: 5 / minutes: 6', 2, /set on line 1 already/],
  ['minutes: 1:30', 1, /two ways/],
  ['minutes: 1.30 h', 1, /two ways/],
  ['minutes: 60-90', 1, /a number of minutes/],
  ['opens: 2027-02-27 midnight UTC', 1, /00:00 for the one/],
  ['opens: 2027-02-27 6 UTC', 1, /and a time/],
  ['closes: 2027-02-27', 1, /and a time/],
  ['closes: 6pm UTC', 1, /should be a date/],
  ['opens: 2027-02-27 10:00Z / closes: 28.02.2027 18:00 UTC', 2, /year first/],
  ['opens: Sunday 27 February 2027 6pm UTC', 1, /is a Saturday/],
  ['opens: 2027-02-27 18pm UTC', 1, /no such date/],
  ['minutes: 1,000', 1, /a number of minutes/],
  ['minutes: 0', 1, /a number of minutes/],
  ['penalty: 5', 1, /needs "grading: instant"/],
  ['grading: yes', 1, /hidden or instant/],
  ['time-zone: IST', 1, /such as Europe\/London/],
  ['opens: 2027-02-27 18:00', 1, /needs a time zone/],
  ['opens: 3/4/2027 18:00 UTC', 1, /year first/],
  ['opens: 2027-02-30 18:00 UTC', 1, /no such date/],
  ['time-zone: Europe/London / opens: 2027-03-28 01:30', 2, /comes never/],
  ['time-zone: Europe/London / opens: 2027-10-31 01:30', 2, /comes twice/],
  ['opens: 2027-02-27 18:00Z / closes: 2027-02-27 19:00 +01:00', 2, /later than "opens"/],
  ['proxy: https://example.org/zoo', 1, /without a path/],
])('%s is refused with its line and cause', (lines, line, cause) => {
  expect(() => read(lines)).toThrow(expect.objectContaining({ line, message: expect.stringMatching(cause) }));
});
