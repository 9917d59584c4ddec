import type { Controls } from '../../base/controls.ts';

const field = (name: string): string => `"${name.replaceAll('-', ' ')}"`;

/** What messages call the studio's controls. */
export const STUDIO_CONTROLS: Controls = {
  option: (name, value) => (value === undefined ? field(name) : `the ${name} "${value}"`),
  setting: field,
  typeChoice: (name) => (name ? `the type "${name}"` : 'the list of types in "Open a puzzle"'),
  template: 'draft',
  typeList: 'the gallery',
  ruleList: '"Add or drop rules"',
};
