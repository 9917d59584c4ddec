// Lengths of time, in milliseconds. Browsers load this, so it stays apart from the time zones.
export const MINUTE = 60_000;

/** As 1:59:07. */
export function formatDuration(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const padded = (count: number): string => String(Math.floor(count) % 60).padStart(2, '0');
  return `${Math.floor(seconds / 3600)}:${padded(seconds / 60)}:${padded(seconds)}`;
}
