// What has to be said otherwise, or as well, once the rules of several types stand together.
import { listed } from '../../base/words.ts';
import { capitalised } from '../../core/says.ts';
import type { Rule } from '../core/rule.ts';
import { layersOf } from '../core/rule-set.ts';
import { twisted } from '../define.ts';
import { LAYERS } from '../layers/index.ts';

const CALLED: Readonly<Record<string, string>> = { shaded: 'shading', loop: 'the loop' };

/** A solver would otherwise wonder whether a star may stand on a shaded cell. */
function aboutSharedCells(rules: readonly Rule[]): Rule[] {
  const inCells = layersOf(rules, LAYERS).flatMap(({ name, places }) => (places.points === 'cells' ? name : []));
  const ofEach = rules.map(({ uses }) => inCells.filter((name) => uses.some((used) => used === name)));
  if (inCells.length < 2 || ofEach.some(({ length }) => length === inCells.length)) return [];
  const names = capitalised(listed(inCells.map((name) => CALLED[name] ?? name)));
  const unless = ofEach.some(({ length }) => length > 1) ? ', unless a rule forbids it' : '';
  return [{ says: `${names} may share a cell${unless}.`, uses: [], constrain() {}, check() {} }];
}

export function withJointWords(rules: readonly Rule[]): Rule[] {
  const first = rules.findIndex(({ saysLater }) => saysLater);
  const worded = rules.map((rule, index) =>
    index > first && rule.saysLater ? { ...rule, says: rule.saysLater } : rule,
  );
  return [...worded, ...aboutSharedCells(twisted(rules))];
}
