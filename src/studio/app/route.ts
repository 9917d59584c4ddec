// The fragment of the address says which page is shown: type=NAME, edit=DRAFT, play=DRAFT, or p= and a whole puzzle.
import { useEffect, useState } from 'preact/hooks';

export function useRoute(): [page: string, value: string] {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const onChange = (): void => {
      setHash(location.hash);
      scrollTo(0, 0);
    };
    // A page is drawn too late for the browser to find its place again, so the gallery does that itself.
    history.scrollRestoration = 'manual';
    addEventListener('hashchange', onChange);
    setHash(location.hash);
    return () => removeEventListener('hashchange', onChange);
  }, []);
  const [, page = '', value = ''] = /^#(\w+)=(.*)$/.exec(hash) ?? [];
  return [page, value];
}

export function go(page: 'edit' | 'play', id: string): void {
  location.hash = `${page}=${id}`;
}
