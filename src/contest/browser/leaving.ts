// Asks before the solver leaves a key unsaved.
import type { KeyForm } from './key-form.ts';

let isLeavingAgreed = false;

/** For the page's own reasons, so without asking. */
export function reload(): void {
  isLeavingAgreed = true;
  location.reload();
}

export function askBeforeLeaving(forms: readonly KeyForm[]): void {
  // A key that was left unsaved on another page has been asked about already.
  const hasNewUnsavedKey = (): boolean => forms.some(({ isTouched, isUnsaved }) => isTouched && isUnsaved);

  addEventListener('beforeunload', (event) => {
    if (!isLeavingAgreed && hasNewUnsavedKey()) event.preventDefault();
    isLeavingAgreed = false;
  });

  // Safari on a phone has no `beforeunload`.
  addEventListener('click', (event) => {
    const isInThisTab = !event.ctrlKey && !event.metaKey && !event.shiftKey;
    if (!isInThisTab || !(event.target as Element).closest('a:not([target])') || !hasNewUnsavedKey()) return;
    isLeavingAgreed = confirm('A key is not saved yet. Leave all the same?');
    if (!isLeavingAgreed) event.preventDefault();
  });

  document.querySelector('form[action="/logout"]')?.addEventListener('submit', (event) => {
    const hasUnsavedKey = forms.some(({ isUnsaved }) => isUnsaved);
    if (hasUnsavedKey && !confirm('A key is not saved yet. Log out all the same?')) event.preventDefault();
  });
}
