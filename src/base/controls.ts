// Advice in a message names a control, which is a flag on the command line and a field in the studio. Code that both
// run takes those words from here, as it would from a locale.

export interface Controls {
  /** A part of a request, such as the difficulty, with or without a value. */
  option(name: string, value?: string): string;
  /** A key of the type, or a target of its generator. */
  setting(name: string, value: string): string;
  /** Where a link is given its type, or this type. */
  typeChoice(name?: string): string;
  /** What gives the whole result of a check as JSON, if anything does. */
  readonly json?: string;
  readonly typeList: string;
  readonly ruleList: string;
  /** What brings in a setter's own types and rules, if that can be done here. */
  readonly ownRules?: string;
  /** What a puzzle with places to fill is called. */
  readonly template: string;
  /** The rule that is being ticked or unticked, where rules are chosen from a list and not written. */
  readonly ticked?: string;
}

export const FLAGS: Controls = {
  option: (name, value) => (value === undefined ? `--${name}` : `--${name} ${value}`),
  setting: (name, value) => `--set ${name}=${value}`,
  typeChoice: (name) => FLAGS.option('type', name?.includes(' ') ? `'${name}'` : name),
  json: '--json',
  typeList: '"mazewright types"',
  ruleList: '"mazewright rules"',
  ownRules: '--rules',
  template: 'template',
};

export let controls = FLAGS;

/** For a front end that has no flags to call once, as it starts. */
export function setControls(own: Controls): void {
  controls = own;
}

/** Does some work whose messages are for one control. */
export function withControls<Result>(own: Partial<Controls>, work: () => Result): Result {
  const usual = controls;
  controls = { ...usual, ...own };
  try {
    return work();
  } finally {
    controls = usual;
  }
}

/** For a name that is not known. */
export const whereListed = (list: string): string =>
  `${list} lists them${controls.ownRules ? `, and ${controls.ownRules} loads your own` : ''}`;
