// Sends every form but a key's without leaving the page, so that a failure loses nothing that was typed.
import { reload } from './leaving.ts';
import { refreshLiveParts } from './live.ts';
import { say } from './notices.ts';
import { fieldsOf, pause, post } from './requests.ts';

const ATTEMPTS = 4;

/** Gives what went wrong, if anything. */
async function send(form: HTMLFormElement): Promise<string | undefined> {
  const fields = fieldsOf(form);
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    if (attempt > 1) await pause();
    const { value, error } = await post(form.action, fields);
    if (value || error) return error;
  }
  return 'The server does not answer. Try again.';
}

async function submit(form: HTMLFormElement): Promise<void> {
  const isInLiveRow = form.closest('[data-row]') !== null;
  say(form, '', '');
  form.setAttribute('aria-busy', 'true');
  const error = await send(form);
  form.removeAttribute('aria-busy');
  // A new page, or a line of text, would move the rows around this one.
  if (isInLiveRow && error) alert(error);
  else if (isInLiveRow) await refreshLiveParts();
  else if (error) say(form, 'failed', error);
  else reload();
}

export function takeOverForms(): void {
  addEventListener('submit', (event) => {
    const form = event.target as HTMLFormElement;
    if (form.method !== 'post' || event.defaultPrevented) return;
    event.preventDefault();
    if (!form.hasAttribute('aria-busy')) void submit(form);
  });
}
