const REFRESH_MS = 3000;

export function localiseTimes(root: ParentNode): void {
  const clock = { hour: '2-digit', minute: '2-digit' } as const;
  const brief = new Intl.DateTimeFormat(undefined, { ...clock, weekday: 'short', second: '2-digit' });
  const day = { weekday: 'long', day: 'numeric', month: 'long', year: 'numeric' } as const;
  const full = new Intl.DateTimeFormat(undefined, { ...day, ...clock, timeZoneName: 'short' });
  for (const time of root.querySelectorAll('time'))
    time.textContent = ('brief' in time.dataset ? brief : full).format(new Date(time.dateTime));
}

async function refresh(): Promise<void> {
  const response = await fetch(location.href);
  if (!response.ok) throw new Error(response.statusText);
  const fresh = new DOMParser().parseFromString(await response.text(), 'text/html');
  localiseTimes(fresh);
  for (const part of document.querySelectorAll<HTMLElement>('[data-live]')) {
    const next = fresh.querySelector(`[data-live=${part.dataset.live}]`);
    // A button must not move from under the pointer, or lose the keyboard's focus.
    const isInUse = part.querySelector('button:hover, :focus-visible');
    if (next && !isInUse && next.textContent !== part.textContent) part.replaceChildren(...next.childNodes);
  }
}

export function keepLive(): void {
  const note = (isStale: boolean) => (): void => {
    document.body.classList.toggle('stale', isStale);
    keepLive();
  };
  setTimeout(() => (document.hidden ? keepLive() : refresh().then(note(false), note(true))), REFRESH_MS);
}
