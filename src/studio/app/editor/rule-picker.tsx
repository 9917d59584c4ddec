// A searchable list of the rules that a draft can be given or do without. It is asked for only once it is opened.
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { EditorView } from '../../engine/editor-view.ts';
import type { RuleChange } from '../../engine/rule-change.ts';
import type { RuleChoice } from '../../engine/rule-list.ts';
import { useAnswer } from '../parts.tsx';
import { type Engines, Failure, sentenceOf } from '../worker-client.ts';
import type { DraftSession } from './draft-session.ts';
import { RuleRow } from './rule-row.tsx';

const HELP = 'Tick a rule to add it, and untick one to drop it. For one that does not fit, a tick tells you why.';

interface Props {
  readonly engines: Engines;
  readonly session: DraftSession;
  readonly editorView: EditorView;
}

/** Those whose names have every word come before those whose sentences do. */
function matching(choices: readonly RuleChoice[], query: string): RuleChoice[] {
  const words = query.toLowerCase().split(/[\s-]+/);
  const hasAll = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word));
  return [
    ...new Set([
      ...choices.filter(({ name }) => hasAll(name)),
      ...choices.filter(({ name, says }) => hasAll(`${name} ${says}`)),
    ]),
  ];
}

function RuleList({ engines, session, editorView: { variant, rules } }: Props): JSX.Element {
  const [query, setQuery] = useState('');
  const [outcome, setOutcome] = useState<{ text: string | undefined; isRefusal?: boolean }>();
  const [fresh, failure] = useAnswer(
    () => engines.rules.call('ruleChoices', [session.history.present]),
    [variant, rules],
  );
  // The rules keep the order that they first had, or one that is ticked would jump from under the pointer.
  const known = useRef(new Map<string, RuleChoice>());
  const latest = new Map(fresh?.map((choice) => [choice.name, choice]));
  if (fresh) known.current = new Map([...known.current, ...latest].filter(([name]) => latest.has(name)));
  const shown = matching([...known.current.values()], query);
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  async function make(change: RuleChange): Promise<boolean> {
    try {
      const before = await session.settled();
      const { text, lost, brushes } = await engines.rules.call('changeRule', [before, change]);
      if ((await session.settled()) !== before) return make(change);
      session.replace(text);
      const loss = lost ? ` That took ${lost} out of the file, which Undo brings back.` : '';
      const gain = brushes.length > 0 ? ` New in the palette: ${brushes.join(', ')}.` : '';
      setOutcome({ text: `${change.name} ${change.words ? 'holds now' : 'is dropped'}.${loss}${gain}` });
      return true;
    } catch (error) {
      setOutcome({
        text: error instanceof Failure ? `Not done: ${error.message}.` : sentenceOf(error),
        isRefusal: true,
      });
      return false;
    }
  }

  /** Each starts from the text that the one before has left. */
  function onChange(change: RuleChange): Promise<boolean> {
    const made = queue.current.then(() => make(change));
    queue.current = made;
    return made;
  }

  const emptiness = known.current.size > 0 ? 'No rule has those words.' : (failure ?? 'Loading…');
  return (
    <div class="stack">
      <input
        type="search"
        aria-label="Search the rules"
        placeholder="Search by name or wording"
        autoCapitalize="none"
        value={query}
        onInput={({ currentTarget }) => setQuery(currentTarget.value)}
      />
      <ul class="rule-list" aria-label="Rules to add or drop">
        {shown.map((choice) => (
          <RuleRow key={choice.name} {...{ choice, onChange }} />
        ))}
        {shown.length === 0 && <li class="quiet">{emptiness}</li>}
      </ul>
      <p class={`outcome ${outcome?.isRefusal ? 'refused' : 'quiet'}`} role="status">
        {outcome?.text ?? HELP}
      </p>
    </div>
  );
}

export function RulePicker(props: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Add or drop rules</summary>
      {isOpen && <RuleList {...props} />}
    </details>
  );
}
