import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Listed } from '../engine/opening.ts';
import { Card } from './card.tsx';
import { Drafts } from './drafts.tsx';
import { useGalleryPlace } from './gallery-place.ts';
import { Alert, Button, useAnswer } from './parts.tsx';
import { bestOf, typeMatches, workMatches } from './search.ts';
import { readRecent } from './store.ts';
import { allWork } from './work.ts';
import type { Engines } from './worker-client.ts';
import './gallery.css';

const OWN_TYPES = 'Your own types';

const groupOf = ({ group = OWN_TYPES }: Listed): string => group;

function Types({
  engines,
  heading,
  types,
}: {
  engines: Engines;
  heading: string;
  types: Listed[];
}): JSX.Element | null {
  return types.length === 0 ? null : (
    <section>
      <h2>{heading}</h2>
      <ul class="cards">
        {types.map((type) => (
          <li key={type.name} data-card={`${heading}: ${type.name}`}>
            <Card {...{ engines, type }} href={`#type=${type.name}`} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Gallery({ engines, onImport }: { engines: Engines; onImport(): void }): JSX.Element {
  const [types = [], failure] = useAnswer(() => engines.board.call('list', []), []);
  const [{ query, group, showsAllDrafts }, filterBy] = useGalleryPlace(types.length > 0);
  const [works, setWorks] = useState(allWork);
  const recent = useMemo(readRecent, []);
  const groups = [...new Set([...types.filter(({ isOwn }) => isOwn), ...types].map(groupOf))];
  const found = types.filter((type) => (group ? groupOf(type) === group : typeMatches(query, type)));
  const drafts = group ? [] : works.filter((work) => workMatches(query, work));
  const isSearch = query.trim() !== '';

  function openBest(event: Event): void {
    event.preventDefault();
    const best = isSearch && bestOf(query, found);
    if (best) location.hash = `type=${best.name}`;
  }

  return (
    <div class="gallery">
      <hgroup>
        <h1>Set a puzzle, and know that it is sound</h1>
        <p class="quiet">
          Choose a type to play it, edit it or have one made. Or paste a link, or drop a file, anywhere on this page.
        </p>
      </hgroup>
      <form class="finder" onSubmit={openBest}>
        <input
          type="search"
          aria-label="Search the types and your drafts"
          placeholder="Search the types and your drafts"
          value={query}
          autoCapitalize="none"
          spellcheck={false}
          onInput={({ currentTarget }) => filterBy({ query: currentTarget.value, group: '' })}
        />
        <fieldset class="row" aria-label="Groups">
          {['', ...groups].map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={name === group}
              onClick={() => filterBy({ query: '', group: name })}
            >
              {name || 'All'}
            </button>
          ))}
        </fieldset>
      </form>
      <Alert text={failure} />
      {drafts.length > 0 && (
        <Drafts
          {...{ engines, drafts, onImport }}
          showsAll={showsAllDrafts}
          onShowAll={() => filterBy({ showsAllDrafts: true })}
          onRemoved={() => setWorks(allWork())}
        />
      )}
      {!isSearch && !group && (
        <Types
          engines={engines}
          heading="Used last"
          types={recent.flatMap((name) => types.filter((type) => type.name === name))}
        />
      )}
      {groups.map((heading) => (
        <Types key={heading} {...{ engines, heading }} types={found.filter((type) => groupOf(type) === heading)} />
      ))}
      {isSearch && types.length > 0 && found.length + drafts.length === 0 && (
        <p class="row" role="status">
          No type or draft has that in its name. <Button onClick={() => filterBy({ query: '' })}>Show all</Button>
        </p>
      )}
    </div>
  );
}
