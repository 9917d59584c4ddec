// The two places where the script speaks: the line under a form, and the bar, which is always in sight.

export function say(form: HTMLFormElement, status: string, message: string): void {
  const line = form.querySelector('.said') as HTMLElement;
  line.dataset.status = status;
  if (line.textContent !== message) line.textContent = message;
}

export function button(words: string, onClick: () => void): HTMLButtonElement {
  const element = Object.assign(document.createElement('button'), { type: 'button', textContent: words });
  element.addEventListener('click', onClick);
  return element;
}

/** It takes the place of the title, so that nothing on the page moves. Without words it is taken away. */
export function showInBar(words = '', control?: HTMLElement): void {
  const notice = document.querySelector('.notice') as HTMLElement;
  const text = Object.assign(document.createElement('span'), { textContent: words });
  if (notice.firstChild?.textContent === words) return;
  notice.replaceChildren(...(words ? [text] : []), ...(control ? [control] : []));
}
