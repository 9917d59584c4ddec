// Derives a step of a solving path again, with a search that knows only what the step cites.
import { UNLIMITED } from '../../../src/base/budget.ts';
import { ClueForms } from '../../../src/pencil/core/clue-forms.ts';
import { Demands } from '../../../src/pencil/explain/clash.ts';
import { Formula } from '../../../src/pencil/solve/formula.ts';
import { Statements } from '../../../src/pencil/solve/statements.ts';

const MOST_STEPS = 200_000;

/** What a step cites. A note has no literal in another formula, so the step that made it is cited in its place. */
function citedBy(path, step) {
  const isNote = (statement) => statement >> 1 >= path.statements.notesFrom;
  const citations = new Set([path.citationOf(step)]);
  for (const { premises } of citations) {
    for (const note of premises.filter(isNote)) {
      const maker = path.steps.map((own) => path.citationOf(own)).find(({ notes }) => notes.includes(note));
      if (maker) citations.add(maker);
    }
  }
  const all = (field) => [...citations].flatMap((citation) => citation[field]);
  return {
    made: path.citationOf(step).made.filter((statement) => !isNote(statement)),
    premises: all('premises').filter((statement) => !isNote(statement)),
    rules: all('rules'),
    slots: all('slots'),
    needsAllClues: all('needsAllClues').includes(true),
  };
}

/** Whether some answer obeys all that the step cites, and still differs from one of its marks. */
export function unfounded(sheet, solution, path, step) {
  const { ruleSet } = sheet;
  const { made, premises, rules, slots, needsAllClues } = citedBy(path, step);
  const whole = sheet.board();
  const demands = new Demands(sheet, new ClueForms(sheet), UNLIMITED);
  const kept = demands.all.filter((demand) => needsAllClues || demand >= sheet.slots.count || slots.includes(demand));
  const board = demands.boardWith(new Set(kept));
  const detail = Math.max(...ruleSet.layers.map((layer) => layer.detailOf?.(solution, board) ?? 0));
  const formula = new Formula(ruleSet, board, UNLIMITED, { detail });
  formula.constrain((rule, model) => rules.includes(ruleSet.rules.indexOf(rule)) && rule.constrain(model, board));
  const statements = new Statements(formula);
  const literalOf = (statement) => {
    const { layer, index, value, holds } = path.statements.read(statement);
    const literal = formula.unknowns.has(layer)
      ? formula.literal(layer, index, value)
      : statements.literalOf(statement);
    return holds || !formula.unknowns.has(layer) ? literal : literal ^ 1;
  };
  // A solver sees for themselves which cells are walls, or are filled in already.
  for (const layer of ruleSet.shown.filter(({ name }) => name !== 'numbers')) {
    for (let index = 0; index < layer.places.count(board); index++) {
      const value = layer.settled(whole, index);
      if (value !== undefined) formula.solver.addClause([formula.literal(layer, index, value)]);
    }
  }
  for (const statement of premises) formula.solver.addClause([literalOf(statement)]);
  formula.solver.addClause(made.map((statement) => literalOf(statement) ^ 1));
  return formula.solver.run(MOST_STEPS) === 'satisfiable';
}
