// Sends forms without leaving the page, so that a failure loses nothing that was typed.
import type { Receipt } from '../state.ts';

const ATTEMPTS = 4;
const PATIENCE_MS = 15_000;
const PAUSE_MS = 1500;
const UNSAVED = 'Not saved yet. Press Save.';

/** When each form was last heard of, so that an older answer does not replace a newer. */
const answeredAt = new WeakMap<HTMLFormElement, number>();
const sending = new WeakSet<HTMLFormElement>();

const keyField = (form: ParentNode): HTMLInputElement | null => form.querySelector('input[name=key]');

function say(form: HTMLFormElement, status: string, message: string): void {
  const line = form.querySelector('.said') as HTMLElement;
  line.dataset.status = status;
  if (line.textContent !== message) line.textContent = message;
}

/** Shows what another tab, or the organiser, has done to the keys that are not being edited here. */
export function showReceipts(receipts: readonly Receipt[], askedAt: number): void {
  for (const form of document.querySelectorAll<HTMLFormElement>('form.answer')) {
    const [field, receipt] = [keyField(form), receipts[Number(new FormData(form).get('puzzle')) - 1]];
    const isStale = sending.has(form) || askedAt < (answeredAt.get(form) ?? 0);
    if (!field || !receipt || isStale || field.value !== field.defaultValue) continue;
    if (field.value !== receipt.key) field.value = field.defaultValue = receipt.key;
    say(form, receipt.status, receipt.message);
  }
}

/** Each attempt has the same name, so the server counts it once. */
async function post(path: string, fields: object): Promise<Partial<Receipt> & { error?: string }> {
  const body = JSON.stringify({ ...fields, request: crypto.getRandomValues(new Uint32Array(3)).join('-') });
  const headers = { 'Content-Type': 'application/json' };
  for (let attempt = 1; ; attempt++) {
    try {
      return await (
        await fetch(path, { method: 'POST', headers, body, signal: AbortSignal.timeout(PATIENCE_MS) })
      ).json();
    } catch {
      if (attempt === ATTEMPTS) return { error: 'The server does not answer. Try again.' };
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
  }
}

async function send(form: HTMLFormElement): Promise<void> {
  const field = keyField(form);
  const typed = field?.value ?? '';
  sending.add(form);
  say(form, '', field ? 'Saving…' : '');
  const { error, status = '', message = '' } = await post(form.action, Object.fromEntries(new FormData(form)));
  sending.delete(form);
  answeredAt.set(form, performance.now());
  if (error) return say(form, 'failed', field ? `Not saved. ${error}` : error);
  if (!field) return location.reload();
  field.defaultValue = typed;
  if (field.value === typed) say(form, status, message);
  else say(form, 'unsaved', UNSAVED);
}

export function takeOverForms(): void {
  addEventListener('submit', (event) => {
    const form = event.target as HTMLFormElement;
    if (form.method !== 'post') return;
    event.preventDefault();
    if (!sending.has(form)) void send(form);
  });
  addEventListener('input', ({ target }) => {
    const { form, name } = target as HTMLInputElement;
    if (form && name === 'key') say(form, 'unsaved', UNSAVED);
  });
  // The key is not sent unasked: a maze's route may not be the shortest, and a wrong try may cost points.
  addEventListener('solved', (event) => {
    const [field, { key }] = [keyField(document), (event as CustomEvent<{ key?: string }>).detail];
    if (!field?.form || !key || key === field.value) return;
    field.value = key;
    field.closest('.dock')?.classList.add('raised');
    say(field.form, 'unsaved', 'The key is filled in. Press Save.');
  });
  // A link must not drop a key silently.
  addEventListener('click', (event) => {
    const fields = [...document.querySelectorAll<HTMLInputElement>('input[name=key]')];
    const isLeaving = (event.target as Element).closest('a:not([target])');
    const isUnsaved = fields.some(({ value, defaultValue }) => value !== defaultValue);
    if (isLeaving && isUnsaved && !confirm('A key is not saved yet. Leave all the same?')) event.preventDefault();
  });
}
