// Keeps a solver's page in step with the server: its clock, its keys, and whose it is.
import { plural } from '../../base/words.ts';
import type { State } from '../state.ts';
import { Countdown } from './countdown.ts';
import { showMissedKeys } from './drafts.ts';
import { KeyForm } from './key-form.ts';
import { askBeforeLeaving, reload } from './leaving.ts';
import { showInBar } from './notices.ts';
import { get } from './requests.ts';

const TICK_MS = 250;
const ASK_EVERY_MS = 20_000;
/** When the time has run out, or the server does not answer. */
const ASK_OFTEN_MS = 2000;

/** Hides a page from whoever uses the browser after its solver. It comes back as it was if they log in again. */
function lock(reason: string | undefined): void {
  document.body.classList.toggle('locked', reason !== undefined);
  const line = document.querySelector('.lock [role=alert]');
  if (line && line.textContent !== (reason ?? '')) line.textContent = reason ?? '';
}

export function followSolverPage(): void {
  const { phase, account = '' } = document.body.dataset;
  const countdown = new Countdown();
  const otherTabs = new BroadcastChannel('contest');
  const page = { refresh, tellOtherTabs: (): void => otherTabs.postMessage('') };
  const forms = [...document.querySelectorAll<HTMLFormElement>('form.answer')].map((form) => new KeyForm(form, page));
  let lastAskedAt = performance.now();
  let shownAskedAt = 0;
  let isConnected = true;

  function show(state: State, askedAt: number): void {
    if (state.secondsLeft !== undefined) countdown.set(1000 * state.secondsLeft, askedAt);
    for (const form of forms) form.receive(state.entries ?? [], askedAt);
    const hasMovedOn = `${state.contest} ${state.solver ?? ''}` !== phase;
    // A save that is under way may have come in time, and the solver must hear whether it did.
    if (hasMovedOn && !forms.some(({ isSaving }) => isSaving)) reload();
  }

  async function refresh(): Promise<boolean> {
    const askedAt = performance.now();
    lastAskedAt = askedAt;
    const { value, error, isTemporary } = await get<State>(`/state?${new URLSearchParams({ account })}`);
    // Answers may overtake one another.
    if (askedAt < shownAskedAt) return !isTemporary;
    isConnected = !isTemporary;
    if (isTemporary) return false;
    shownAskedAt = askedAt;
    lock(error);
    if (value) show(value, askedAt);
    return true;
  }

  function warning(): string {
    if (!isConnected) return 'No connection';
    const unsaved = countdown.isNearlyOut ? forms.filter(({ isUnsaved }) => isUnsaved).length : 0;
    return unsaved > 0 ? `${plural(unsaved, 'key')} not saved` : '';
  }

  setInterval(() => {
    countdown.show();
    showInBar(warning());
    const isLocked = document.body.classList.contains('locked');
    const isUrgent = !isLocked && (countdown.left === 0 || !isConnected);
    if (performance.now() - lastAskedAt > (isUrgent ? ASK_OFTEN_MS : ASK_EVERY_MS)) void refresh();
  }, TICK_MS);

  // This device's clock may have stood still while it slept, and Back may bring a page as it was left.
  document.addEventListener('visibilitychange', () => document.hidden || refresh());
  addEventListener('pageshow', ({ persisted }) => persisted && refresh());
  otherTabs.addEventListener('message', refresh);
  // Logging in or out ends in a new page.
  page.tellOtherTabs();

  addEventListener('solved', (event) => {
    const { key } = (event as CustomEvent<{ key?: string }>).detail;
    if (key) forms[0]?.suggest(key);
  });
  askBeforeLeaving(forms);
  showMissedKeys();
}
