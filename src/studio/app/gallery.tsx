import type { JSX, RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Listed } from '../engine/opening.ts';
import type { Scene } from '../engine/scene.ts';
import { Figure } from './drawing.tsx';
import { GenerateForm } from './generate-form.tsx';
import { Alert, Button, Rules, useAnswer } from './parts.tsx';
import { go } from './route.ts';
import { load } from './scripts.ts';
import { allDrafts, newDraft, removeDraft } from './store.ts';
import { type Engines, sentenceOf } from './worker-client.ts';

const OWN_TYPES = 'Your own types';
const MOST_DRAFTS_AT_FIRST = 12;

const groupOf = ({ group = OWN_TYPES }: Listed): string => group;

const exampleOf = async ({ name, isOwn, example }: Listed): Promise<string | undefined> =>
  isOwn ? example : (await load(`examples/${name}`)).text;

/** Whether an element has come into sight. */
function useWasSeen(element: RefObject<Element | null>): boolean {
  const [wasSeen, setSeen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && setSeen(true),
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return wasSeen;
}

/** Shows a draft's text or a type's example. Its picture is fetched or drawn once the card is in sight. */
function Card({
  engines,
  text,
  type,
  href,
  about,
}: {
  engines: Engines;
  text?: string;
  type?: Listed;
  href: string;
  about?: string;
}): JSX.Element {
  const link = useRef<HTMLAnchorElement>(null);
  const wasSeen = useWasSeen(link);
  const [preview] = useAnswer((): Promise<{ heading?: string; scene: Scene }> | undefined => {
    if (!wasSeen) return undefined;
    if (type && !type.isOwn) return load(`examples/${type.name}`);
    const shown = type?.example ?? text;
    return shown ? engines.board.call('preview', [shown]) : undefined;
  }, [text, wasSeen]);
  const lacksExample = type?.isOwn && !type.example;
  return (
    <a href={href} ref={link}>
      <span class="thumbnail">{preview ? <Figure scene={preview.scene} /> : lacksExample && 'No example yet'}</span>
      {type?.title ?? preview?.heading ?? 'Draft'}
      {about && <span class="quiet">{about}</span>}
    </a>
  );
}

function Drafts({ engines }: { engines: Engines }): JSX.Element | null {
  const [drafts, setDrafts] = useState(allDrafts);
  const [most, setMost] = useState(MOST_DRAFTS_AT_FIRST);
  const remove = (id: string): void => {
    if (confirm('Delete this draft for good?')) removeDraft(id);
    setDrafts(allDrafts());
  };
  return drafts.length === 0 ? null : (
    <section>
      <h2>Your drafts</h2>
      <ul class="cards">
        {drafts.slice(0, most).map(({ id, text, name, changed }) => (
          <li key={id}>
            <Card {...{ engines, text }} href={`#edit=${id}`} about={name ?? new Date(changed).toLocaleDateString()} />
            <button type="button" class="remove" aria-label="Delete this draft" onClick={() => remove(id)}>
              ×
            </button>
          </li>
        ))}
      </ul>
      {drafts.length > most && <Button onClick={() => setMost(Infinity)}>Show all {drafts.length}</Button>}
    </section>
  );
}

export function Gallery({ engines }: { engines: Engines }): JSX.Element {
  const [types = [], failure] = useAnswer(() => engines.board.call('list', []), []);
  return (
    <div class="gallery">
      <hgroup>
        <h1>Set a puzzle, and know that it is sound</h1>
        <p class="quiet">
          Choose a type to play it, edit it or have one made. Or paste a link, or drop a file, anywhere on this page.
        </p>
      </hgroup>
      <Alert text={failure} />
      <Drafts engines={engines} />
      {[...new Set([OWN_TYPES, ...types.map(groupOf)])].map((heading) => {
        const members = types.filter((type) => groupOf(type) === heading);
        return (
          members.length > 0 && (
            <section key={heading}>
              <h2>{heading}</h2>
              <ul class="cards">
                {members.map((type) => (
                  <li key={type.name}>
                    <Card {...{ engines, type }} href={`#type=${type.name}`} />
                  </li>
                ))}
              </ul>
            </section>
          )
        );
      })}
    </div>
  );
}

function Generating({ engines, name }: { engines: Engines; name: string }): JSX.Element {
  const [form, failure] = useAnswer(() => engines.work.call('generateForm', [name]), [name]);
  if (!form) return failure ? <Alert text={failure} /> : <progress aria-label="Loading" />;
  return (
    <GenerateForm
      engines={engines}
      label="Generate"
      parts={['size', ...form.takes]}
      targets={form.targets}
      difficulties={form.difficulties}
      make={(request, onProgress) => engines.work.call('generate', [name, request], onProgress)}
      onMade={(text) => go('play', newDraft(text))}
    />
  );
}

export function TypePage({ engines, name }: { engines: Engines; name: string }): JSX.Element {
  const { board } = engines;
  const [refusal, setRefusal] = useState<string>();
  const [isGenerating, setGenerating] = useState(false);
  const [page, failure] = useAnswer(async () => {
    const type = (await board.call('list', [])).find((listed) => listed.name === name);
    if (!type) throw new Error(`there is no type ${name} here`);
    const example = await exampleOf(type);
    return {
      title: type.title,
      example,
      rules: await board.call('rules', [name]),
      preview: example && (await board.call('preview', [example])),
      link: example && (await board.call('shareWhole', [example])),
    };
  }, [name]);
  if (!page) return <Alert text={failure} />;
  const { title, rules, example = '', preview, link } = page;
  const startAfresh = (): unknown =>
    board.call('blank', [name, example]).then(
      (text) => go('edit', newDraft(text)),
      (error) => setRefusal(sentenceOf(error)),
    );
  return (
    <div class="workspace">
      <div class="stage sample">{preview && <Figure scene={preview.scene} label="An example" scale={1.6} />}</div>
      <div class="panel">
        <h1>{title}</h1>
        <Rules rules={rules} />
        <div class="row">
          {link && (
            <a class="button main" href={`#${link}`}>
              Play the example
            </a>
          )}
          {link && <Button onClick={() => go('edit', newDraft(example))}>Edit it</Button>}
          <Button onClick={startAfresh}>Start an empty one</Button>
        </div>
        <Alert text={refusal} />
        <details onToggle={() => setGenerating(true)}>
          <summary>Generate one for me</summary>
          {isGenerating && <Generating engines={engines} name={name} />}
        </details>
      </div>
    </div>
  );
}
