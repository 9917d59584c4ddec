// The field for one puzzle's key. Only the solver replaces a key that they have saved or typed: any other is offered beside it.
import type { Receipt } from '../state.ts';
import { changeDraft, readDraft, tidied, type UnsavedKey, unsavedKeys } from './drafts.ts';
import { button, say } from './notices.ts';
import { fieldsOf, pause, post } from './requests.ts';

const OFFERS = { typed: 'You typed another key, but did not save it:', board: 'Your board gives another key:' };

/** What a form needs of its page. */
export interface Page {
  /** Fetches the receipts, and gives them to the forms. False if the server does not answer. */
  refresh(): Promise<boolean>;
  tellOtherTabs(): void;
}

interface Save {
  readonly key: string;
  /** Why the last attempt failed. */
  trouble?: string;
}

export class KeyForm {
  /** Whether the solver has done anything to this key since the page was opened. */
  isTouched = false;
  private readonly form: HTMLFormElement;
  private readonly page: Page;
  private readonly field: HTMLInputElement;
  private readonly saveButton: HTMLButtonElement;
  private readonly offer: HTMLElement;
  private readonly draft: string;
  private readonly sentKeys = new Set<string>();
  private saved: Receipt;
  /** When the last save was answered. A receipt that was asked for before that may be out of date. */
  private answeredAt = 0;
  /** Whether the field holds the solver's own typing, and so must be left alone. */
  private isEdited = false;
  /** The latest, until it is answered. */
  private save: Save | undefined;
  private refusal: string | undefined;

  constructor(form: HTMLFormElement, page: Page) {
    this.form = form;
    this.page = page;
    this.field = form.querySelector('input[name=key]') as HTMLInputElement;
    this.saveButton = form.querySelector('button') as HTMLButtonElement;
    this.offer = form.querySelector('.offer') as HTMLElement;
    this.draft = form.dataset.draft ?? '';
    this.saved = JSON.parse(form.dataset.receipt ?? '');
    if (readDraft(this.draft).typed === this.saved.key) changeDraft(this.draft, { typed: undefined });
    this.field.addEventListener('input', () => this.edit());
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      void this.send();
    });
    // On a slow line the solver may be quicker than this script.
    if (this.field.value !== this.field.defaultValue) this.edit();
    else this.show();
  }

  get isSaving(): boolean {
    return this.save !== undefined;
  }

  get isUnsaved(): boolean {
    if (this.saved.status === 'right') return false;
    return this.isSaving || this.key !== this.saved.key || unsavedKeys(this.draft, [this.saved.key]).length > 0;
  }

  /** Shows what another tab or device, or the organiser, has done. */
  receive(receipts: readonly Receipt[], askedAt: number): void {
    const receipt = receipts.find(({ puzzle }) => puzzle === this.saved.puzzle);
    if (!receipt || askedAt < this.answeredAt) return;
    this.saved = receipt;
    this.show();
  }

  /** The key is not sent unasked: a maze's route may not be the shortest, and a wrong try may cost points. */
  suggest(board: string): void {
    // The player reports a finished board again whenever its page is opened.
    if (board !== readDraft(this.draft).board) {
      changeDraft(this.draft, { board, isBoardSettled: false });
      this.isTouched = true;
    }
    this.show();
  }

  private get key(): string {
    return tidied(this.field.value);
  }

  private edit(): void {
    this.isEdited = true;
    this.isTouched = true;
    this.refusal = undefined;
    const isAsSaved = this.key === this.saved.key && !this.isSaving;
    changeDraft(this.draft, { typed: isAsSaved ? undefined : this.key });
    // Otherwise the board's key would come back as soon as the solver had deleted it.
    if (this.key === '') changeDraft(this.draft, { isBoardSettled: true });
    this.show();
  }

  /** A correction does not wait for the save before it, since the clock may run out. `order` tells the server which is later. */
  private async send(): Promise<void> {
    const save: Save = { key: this.key };
    const order = Math.max(Date.now(), (readDraft(this.draft).order ?? 0) + 1);
    const fields = { ...fieldsOf(this.form), order };
    const replaced = this.saved.key;
    changeDraft(this.draft, { order, isBoardSettled: true });
    this.sentKeys.add(save.key);
    this.save = save;
    this.edit();

    let reply = await post<Receipt>(this.form.action, fields);
    while (reply.isTemporary && this.save === save) {
      save.trouble = reply.error ?? 'The server does not answer. Still trying…';
      this.show();
      await pause();
      if (!(await this.page.refresh()) || this.save !== save) continue;
      // The solver may have given up on this device, and saved a better key from another.
      const isOvertaken = this.saved.key !== replaced && !this.sentKeys.has(this.saved.key);
      reply = isOvertaken
        ? { error: 'A later key was saved elsewhere. To replace it, press Save again.' }
        : await post<Receipt>(this.form.action, fields);
    }

    if (this.save === save) this.finish(save, reply.value, reply.error);
    this.page.tellOtherTabs();
    await this.page.refresh();
  }

  private finish({ key }: Save, receipt: Receipt | undefined, refusal: string | undefined): void {
    this.save = undefined;
    this.refusal = refusal;
    if (receipt) {
      this.saved = receipt;
      this.answeredAt = performance.now();
      if (this.key === key) this.isEdited = false;
      if (readDraft(this.draft).typed === key) changeDraft(this.draft, { typed: undefined });
    }
    this.show();
  }

  private show(): void {
    const { field, saved } = this;
    const isSolved = saved.status === 'right';
    if (isSolved || (this.key === saved.key && !this.isSaving)) {
      this.isEdited = false;
      this.refusal = undefined;
    }
    const shown = saved.key || (unsavedKeys(this.draft, [])[0]?.key ?? '');
    // Spaces at its end stay, since the solver may be in the middle of typing.
    if (!this.isEdited && this.key !== shown) field.value = shown;
    field.readOnly = isSolved;
    this.saveButton.disabled = isSolved;
    say(this.form, ...this.sentence());
    this.showOffer(isSolved ? undefined : unsavedKeys(this.draft, [this.key, saved.key])[0]);
    if (this.isUnsaved && !this.isEdited) this.form.closest('.dock')?.classList.add('raised');
  }

  private sentence(): [status: string, message: string] {
    const { save, saved, key } = this;
    if (save?.key === key) return save.trouble ? ['failed', `Not saved yet. ${save.trouble}`] : ['', 'Saving…'];
    if (!save && key === saved.key) return [saved.status, saved.message];
    const standing = saved.key && !save ? ` Your saved key is ${saved.key}.` : '';
    if (this.refusal) return ['failed', `Not saved. ${this.refusal}${standing}`];
    if (!this.isEdited && key === readDraft(this.draft).board) return ['unsaved', 'The key is filled in. Press Save.'];
    return ['unsaved', `Not saved yet. Press Save.${standing}`];
  }

  private showOffer(offered: UnsavedKey | undefined): void {
    if (!offered) {
      this.offer.replaceChildren();
      return;
    }
    const { key, source } = offered;
    if (this.offer.querySelector('code')?.textContent === key) return;
    const words = document.createElement('span');
    words.append(`${OFFERS[source]} `, Object.assign(document.createElement('code'), { textContent: key }));
    const use = button('Use it', () => {
      this.field.value = key;
      this.edit();
      this.saveButton.focus();
    });
    const dismiss = button('Dismiss', () => {
      changeDraft(this.draft, source === 'board' ? { isBoardSettled: true } : { typed: undefined });
      this.show();
    });
    this.offer.replaceChildren(words, use, dismiss);
    this.form.closest('.dock')?.classList.add('raised');
  }
}
