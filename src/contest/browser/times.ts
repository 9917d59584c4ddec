export function localiseTimes(root: ParentNode): void {
  const clock = { hour: '2-digit', minute: '2-digit' } as const;
  const brief = new Intl.DateTimeFormat(undefined, { ...clock, weekday: 'short', second: '2-digit' });
  const day = { weekday: 'long', day: 'numeric', month: 'long', year: 'numeric' } as const;
  const full = new Intl.DateTimeFormat(undefined, { ...day, ...clock, timeZoneName: 'short' });
  for (const time of root.querySelectorAll('time'))
    time.textContent = ('brief' in time.dataset ? brief : full).format(new Date(time.dateTime));
}
