// A puzzle that is made to show one technique.
import { InputError } from '../../base/errors.ts';
import { listed, nearest, quote } from '../../base/words.ts';
import { DIFFICULTIES, type Difficulty, type GeneratorContext } from '../../core/making.ts';
import * as basic from '../core/basic-techniques.ts';
import type { RuleSet } from '../core/rule-set.ts';
import { DEAREST, gradeOfCost, type Technique } from '../core/technique.ts';
import { REACH } from '../explain/deducer.ts';
import { CASE_ANALYSIS, WHAT_IF } from '../explain/grade.ts';
import { techniquesOf } from '../explain/repertoire.ts';

const squeezed = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, '');

export function techniqueNamed(name: string, ruleSet: RuleSet, type: string): Technique {
  const own = [...techniquesOf(ruleSet), CASE_ANALYSIS, WHAT_IF];
  const all = [...own, ...Object.values(basic)];
  const found = all.find((technique) => squeezed(technique.name) === squeezed(name));
  if (found) return found;
  const { word, isClose } = nearest(
    name,
    all.map((technique) => technique.name),
  );
  const advice = isClose
    ? `did you mean ${word}?`
    : `beyond the plain uses of its rules it has ${listed(own.map((technique) => technique.name))}`;
  throw new InputError(`${type} has no technique ${quote(name)}; ${advice}`);
}

/** The request with the technique's own name, and with its grade unless a harder one is asked for. */
export function withLesson(request: GeneratorContext, ruleSet: RuleSet): GeneratorContext {
  if (request.needs === undefined) return request;
  const { name, cost } = techniqueNamed(request.needs, ruleSet, request.type.name);
  const least: Difficulty = gradeOfCost(cost);
  const { difficulty = least } = request;
  if (DIFFICULTIES.indexOf(difficulty) < DIFFICULTIES.indexOf(least))
    throw new InputError(`${name} is a ${least} technique, so no ${difficulty} puzzle needs it`);
  return { ...request, needs: name, difficulty };
}

/** The dearest technique and the longest what-if that a puzzle may need. A lesson's technique is its hardest step. */
export function limitsOf(difficulty: Difficulty, lesson: Technique | undefined): { dearest: number; reach: number } {
  if (!lesson || difficulty === 'easy' || gradeOfCost(lesson.cost) !== difficulty)
    return { dearest: DEAREST[difficulty], reach: REACH[difficulty] };
  return { dearest: lesson.cost, reach: REACH[DIFFICULTIES[DIFFICULTIES.indexOf(difficulty) - 1]] };
}
