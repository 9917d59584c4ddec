// The studio in Chromium, with clocks that run in the page.
import type { Page } from 'playwright-core';
import { shareFragment } from '../src/formats/play-link/play-link.ts';
// @ts-expect-error The tests' helpers have no declarations.
import { boardOf } from '../test/support/browser.js';

export type Spot = readonly [x: number, y: number];

/** Resolves to the time from the next event of a kind until a condition holds. Both are sources, to run in the page. */
const stopwatch = (event: string, isDone: string, wait = '(then) => then()'): string => `new Promise((resolve) => {
  const text = () => document.querySelector('.workspace textarea')?.value;
  const before = text();
  addEventListener('${event}', ({ timeStamp }) => {
    const observer = new MutationObserver(() => {
      if (!(${isDone})) return;
      observer.disconnect();
      (${wait})(() => resolve(performance.now() - timeStamp));
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
  }, { once: true, capture: true });
})`;

const HAS_VERDICT = `text() !== before && !document.querySelector('.verdict').textContent.startsWith('Checking…')`;
const IS_SETTLED = `document.querySelector('.room[aria-busy=false]')`;
/** A frame begins only once the one before it has been painted. */
const AFTER_PAINT = '(then) => requestAnimationFrame(() => requestAnimationFrame(then))';

export class StudioPage {
  readonly page: Page;
  readonly board: ReturnType<typeof boardOf>;
  private readonly address: string;

  constructor(page: Page, address: string) {
    this.page = page;
    this.board = boardOf(page);
    this.address = address;
  }

  async play(text: string): Promise<void> {
    await this.page.goto('about:blank');
    await this.page.goto(`${this.address}#${shareFragment(text)}`);
    await this.board.settled();
  }

  /** Opens what is being played in the editor. */
  async edit(): Promise<void> {
    await this.press('Edit');
    await this.page.locator('.palette').waitFor();
  }

  press(name: string): Promise<void> {
    return this.page.getByRole('button', { name, exact: true }).first().click();
  }

  async pointAt(spot: Spot): Promise<void> {
    const [{ x, y }] = await this.board.onScreen([spot]);
    await this.page.mouse.move(x, y);
  }

  /** From the next such event until a verdict stands on the changed file. */
  timeVerdict(event: string, act: () => Promise<unknown>): Promise<number> {
    return this.time(stopwatch(event, HAS_VERDICT), act);
  }

  /** From the next such event until the board has been painted with all that follows from it. */
  timeDrawing(event: string, act: () => Promise<unknown>): Promise<number> {
    return this.time(stopwatch(event, IS_SETTLED, AFTER_PAINT), act);
  }

  private async time(watch: string, act: () => Promise<unknown>): Promise<number> {
    await this.page.evaluate(`void (self.stopwatch = ${watch})`);
    await act();
    return this.page.evaluate<number>('self.stopwatch');
  }
}
