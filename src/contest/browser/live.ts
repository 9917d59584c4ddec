// Keeps the parts of the organiser's pages that are marked `data-live` up to date. A row with a button is never moved
// while someone may be aiming at it: the change waits, and the bar says so.
import { button, showInBar } from './notices.ts';
import { request } from './requests.ts';
import { localiseTimes } from './times.ts';

const REFRESH_MS = 3000;
/** For so long after it has moved, a pointer may be on its way to a button. */
const AIMING_MS = 1500;

let pointerMovedAt = -Infinity;
let latestRequest = 0;
/** The page as the server last gave it. */
let fresh: Document = document;

const rowsOf = (root: ParentNode): HTMLElement[] => [...root.querySelectorAll<HTMLElement>('[data-row]')];
const sameRowIn = (root: ParentNode, row: HTMLElement): HTMLElement | null =>
  root.querySelector(`[data-row="${row.dataset.row}"]`);
const topOf = (element: Element): number => element.getBoundingClientRect().top;

/** Nothing tells of a finger before it lands, so on a touch screen every row in sight may be its aim. */
function rowsAimedAt(): HTMLElement[] {
  const isAiming =
    matchMedia('(any-pointer: coarse)').matches ||
    performance.now() - pointerMovedAt < AIMING_MS ||
    document.querySelector('[data-row]:hover') !== null;
  const isInSight = (row: Element): boolean => row.getBoundingClientRect().bottom > 0 && topOf(row) < innerHeight;
  return isAiming ? rowsOf(document).filter((row) => row.querySelector('button') && isInSight(row)) : [];
}

/** Found by trying it, within one frame. */
function wouldMoveRows(part: HTMLElement, next: HTMLElement): boolean {
  const rows = rowsAimedAt();
  if (rows.length === 0) return false;
  const tops = rows.map(topOf);
  const scrolled = scrollY;
  part.after(next);
  part.hidden = true;
  const hasMoved = rows.some((row, index) => {
    const moved = part.contains(row) ? sameRowIn(next, row) : row;
    return !moved || Math.abs(topOf(moved) - tops[index]) > 1;
  });
  part.hidden = false;
  next.remove();
  if (scrollY !== scrolled) scrollTo(scrollX, scrolled);
  return hasMoved;
}

/** Brings the rows that are there up to date, each in its own place and at its old height. */
function updateRows(part: HTMLElement, next: HTMLElement): void {
  for (const row of rowsOf(part)) {
    const newer = sameRowIn(next, row);
    if (!newer || newer.textContent === row.textContent || row.querySelector('button:active, [aria-busy]')) continue;
    const hadFocus = row.querySelector('button:focus-visible') !== null;
    row.style.height = `${row.getBoundingClientRect().height}px`;
    row.className = newer.className;
    row.replaceChildren(...newer.cloneNode(true).childNodes);
    if (hadFocus) row.querySelector('button')?.focus({ preventScroll: true });
  }
}

function show(isAsked = false): void {
  let isHeld = false;
  for (const part of document.querySelectorAll<HTMLElement>('[data-live]')) {
    const source = fresh.querySelector<HTMLElement>(`[data-live=${part.dataset.live}]`);
    if (!source || source.textContent === part.textContent) continue;
    const next = document.importNode(source, true);
    const isInUse = part.querySelector(':is(a, button):active, :focus-visible, [aria-busy]') !== null;
    if (isAsked || !(isInUse || wouldMoveRows(part, next))) {
      part.replaceWith(next);
      continue;
    }
    updateRows(part, next);
    isHeld ||= source.textContent !== part.textContent;
  }
  if (isHeld) announceChanges();
  else showInBar();
}

function announceChanges(): void {
  const entries = rowsOf(fresh).filter((row) => row.dataset.row?.startsWith('entry-'));
  const count = entries.filter((row) => !sameRowIn(document, row)).length;
  const words = count === 0 ? 'There are changes' : `${count} new ${count === 1 ? 'entry' : 'entries'}`;
  const showAll = button('Show', () => show(true));
  showInBar(words, showAll);
}

/** Undefined if the server does not answer. */
async function fetchPage(): Promise<Document | undefined> {
  try {
    const response = await request(location.href);
    if (!response.ok && response.status !== 401) return undefined;
    return new DOMParser().parseFromString(await response.text(), 'text/html');
  } catch {
    return undefined;
  }
}

export async function refreshLiveParts(): Promise<void> {
  const number = ++latestRequest;
  const page = await fetchPage();
  // Answers may overtake one another.
  if (number !== latestRequest) return;
  const isLive = Boolean(page?.querySelector('[data-live]'));
  document.body.classList.toggle('stale', !isLive);
  if (!page) return showInBar('No connection: not updating');
  if (!isLive)
    return showInBar(
      'Logged out: not updating',
      button('Log in', () => location.assign('/organiser')),
    );
  localiseTimes(page);
  fresh = page;
  show();
}

export async function keepLive(): Promise<void> {
  addEventListener('pointermove', () => {
    pointerMovedAt = performance.now();
  });
  // The second half of a double click would undo the first.
  addEventListener('click', (event) => {
    if (event.detail > 1 && (event.target as Element).closest('[data-row] button')) event.preventDefault();
  });
  document.addEventListener('visibilitychange', () => document.hidden || refreshLiveParts());
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, REFRESH_MS));
    if (!document.hidden) await refreshLiveParts();
  }
}
