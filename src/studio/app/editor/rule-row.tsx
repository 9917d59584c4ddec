// One rule of the list, with its arguments.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { RuleChange } from '../../engine/rule-change.ts';
import type { RuleArgument, RuleChoice } from '../../engine/rule-list.ts';

function Argument({
  name,
  means,
  words,
  isFlag,
  value,
  onChange,
}: RuleArgument & { onChange(value: string): void }): JSX.Element {
  if (isFlag)
    return (
      <label class="switch" title={means}>
        <input type="checkbox" checked={value !== ''} onChange={() => onChange(value ? '' : name)} /> {name}
      </label>
    );
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: either branch is a control
    <label class="switch" title={means}>
      {name}
      {words ? (
        <select value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
          {words.map((word) => (
            <option key={word}>{word}</option>
          ))}
        </select>
      ) : (
        <input
          key={value}
          type="number"
          min={0}
          defaultValue={value}
          onChange={({ currentTarget }) => onChange(currentTarget.value)}
        />
      )}
    </label>
  );
}

interface Props {
  readonly choice: RuleChoice;
  /** Says whether the change was made. */
  onChange(change: RuleChange): Promise<boolean>;
}

export function RuleRow({ choice, onChange }: Props): JSX.Element {
  const { name, says, clash } = choice;
  const given = { isOn: choice.isOn, values: choice.arguments.map(({ value }) => value) };
  // What the setter has asked for shows at once, and stays until the draft has answered.
  const [asked, setAsked] = useState<typeof given>();
  useEffect(() => setAsked(undefined), [JSON.stringify(given)]);
  const { isOn, values } = asked ?? given;

  async function ask(wanted: typeof given): Promise<void> {
    setAsked(wanted);
    if (!wanted.isOn && !isOn) return;
    const isMade = await onChange({ name, words: wanted.isOn ? wanted.values.filter(Boolean) : undefined });
    if (!isMade) setAsked(given.isOn ? undefined : { ...wanted, isOn: false });
  }

  return (
    <li class={clash && 'clashing'}>
      <label>
        <input type="checkbox" aria-label={name} checked={isOn} onChange={() => ask({ isOn: !isOn, values })} />
        <span>
          <strong>{name}</strong> <span class="tag">does not fit</span>
          <span class="quiet says">{says}</span>
        </span>
      </label>
      {values.length > 0 && (
        <fieldset class="row" aria-label={`Arguments of ${name}`}>
          {choice.arguments.map((argument, index) => (
            <Argument
              key={argument.name}
              {...argument}
              value={values[index]}
              onChange={(value) => ask({ isOn, values: values.with(index, value) })}
            />
          ))}
        </fieldset>
      )}
    </li>
  );
}
