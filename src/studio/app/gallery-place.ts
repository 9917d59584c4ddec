// Where the gallery was is kept in its entry of the browser's history, so that Back and a reload return there.
import { useLayoutEffect, useState } from 'preact/hooks';

/** Browsers limit how often the history may be written. */
const PAUSE_MS = 200;

export interface Filter {
  readonly query: string;
  /** Empty for all. */
  readonly group: string;
  readonly showsAllDrafts: boolean;
}

/** A card and its height in the window. A distance from the top would not do, since the lists above it grow. */
interface Anchor {
  readonly card: string;
  readonly top: number;
}

const NO_FILTER: Filter = { query: '', group: '', showsAllDrafts: false };

const cards = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>('[data-card]')];

function anchorAt(clicked?: Element | null): Anchor | undefined {
  const card = cards().find((each) => (clicked ? each === clicked : each.getBoundingClientRect().top > 0));
  return card && scrollY > 0 ? { card: card.dataset.card ?? '', top: card.getBoundingClientRect().top } : undefined;
}

/** `isReady` once the cards are on the page. */
export function useGalleryPlace(isReady: boolean): [Filter, (change: Partial<Filter>) => void] {
  const [filter, setFilter] = useState<Filter>({ ...NO_FILTER, ...history.state?.filter });

  useLayoutEffect(() => {
    const anchor: Anchor | undefined = history.state?.anchor;
    const card = cards().find(({ dataset }) => dataset.card === anchor?.card);
    if (isReady && anchor && card) scrollBy(0, card.getBoundingClientRect().top - anchor.top);
  }, [isReady]);

  useLayoutEffect(() => {
    if (!isReady) return undefined;
    const { hash } = location;
    let timer: number | undefined;
    const note = (clicked?: Element | null): void => {
      clearTimeout(timer);
      if (location.hash === hash) history.replaceState({ filter, anchor: anchorAt(clicked) }, '');
    };
    const noteSoon = (): void => {
      clearTimeout(timer);
      timer = self.setTimeout(note, PAUSE_MS);
    };
    noteSoon();
    const controller = new AbortController();
    addEventListener('scroll', noteSoon, controller);
    addEventListener('click', ({ target }) => note((target as Element).closest('[data-card]')), controller);
    addEventListener('submit', () => note(), { capture: true, signal: controller.signal });
    return () => {
      controller.abort();
      clearTimeout(timer);
    };
  }, [isReady, filter]);

  return [filter, (change) => setFilter({ ...filter, ...change })];
}
