// The user's own part of the gallery.
import type { JSX } from 'preact';
import { formatBackup } from './backup.ts';
import { Card } from './card.tsx';
import { download } from './download.ts';
import { Button } from './parts.tsx';
import { type KeptWork, removeWork } from './work.ts';
import type { Engines } from './worker-client.ts';

/** About two rows. */
const mostAtFirst = (): number => (innerWidth < 600 ? 6 : 14);

function aboutOf({ name, changed, opensIn }: KeptWork): string {
  const origin = name?.replace(/^.*[\\/]/, '') || (changed > 0 && new Date(changed).toLocaleDateString());
  return [opensIn === 'play' && 'Playing', origin].filter(Boolean).join(' · ');
}

function exportAll(): void {
  const name = `mazewright-drafts-${new Date().toISOString().slice(0, 10)}.json`;
  download(new Blob([formatBackup()], { type: 'application/json' }), name);
}

interface Props {
  readonly engines: Engines;
  readonly drafts: readonly KeptWork[];
  readonly showsAll: boolean;
  onShowAll(): void;
  onRemoved(): void;
  onImport(): void;
}

export function Drafts({ engines, drafts, showsAll, onShowAll, onRemoved, onImport }: Props): JSX.Element {
  const shown = showsAll ? drafts : drafts.slice(0, mostAtFirst());
  const remove = (work: KeptWork): void => {
    if (confirm('Delete this draft, and your marks on it, for good?')) removeWork(work);
    onRemoved();
  };
  return (
    <section>
      <h2>Your drafts</h2>
      <ul class="cards">
        {shown.map((work) => (
          <li key={work.id} data-card={work.id}>
            <Card engines={engines} text={work.text} href={`#${work.opensIn}=${work.id}`} about={aboutOf(work)} />
            <button type="button" class="remove" aria-label="Delete this draft" onClick={() => remove(work)}>
              ×
            </button>
          </li>
        ))}
      </ul>
      <div class="row">
        {shown.length < drafts.length && <Button onClick={onShowAll}>Show all {drafts.length}</Button>}
        <Button onClick={exportAll}>Export all</Button>
        <Button onClick={onImport}>Import</Button>
        <span class="quiet help">Drafts are kept only in this browser, which may clear them. Export a copy.</span>
      </div>
    </section>
  );
}
