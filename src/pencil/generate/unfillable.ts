// Finds the clues and regions of a template that clash however the rest is filled.
import { controls } from '../../base/controls.ts';
import { InputError } from '../../base/errors.ts';
import { formatPoint } from '../../base/grid.ts';
import { listed } from '../../base/words.ts';
import { EMPTY, type Token } from '../../core/token.ts';
import { Demands } from '../explain/clash.ts';
import { Formula } from '../solve/formula.ts';
import { borrowing } from '../solve/trials.ts';
import type { PencilContext } from './context.ts';
import { isSatisfiable } from './settle.ts';

const STEPS_PER_CELL = 1000;
const MOST_NAMED = 8;

/** Whether all clues but those of the excused tokens only rule solutions out, as a wall does not. */
export function cluesOnlyNarrow({ sheet: { slots }, forms }: PencilContext, excused: readonly Token[] = []): boolean {
  return slots.firstOfEachBlock().every((slot) =>
    slots
      .tokensAt(slot)
      .flatMap((token) => (excused.includes(token) ? [] : forms.alphabet(token)))
      .every((text) => forms.tightens(slot, text) && forms.ground(slot, text) === EMPTY),
  );
}

/** The demands of a template, under only those constraints that no filling can lift. */
class TemplateDemands extends Demands {
  private readonly context: PencilContext;

  constructor(context: PencilContext) {
    super(context.sheet, context.forms, context.allow);
    this.context = context;
  }

  /** What takes too long to tell is taken to be possible. */
  override canMeet(kept: readonly number[]): boolean {
    const { ruleSet, cutsRegions } = this.context;
    // Planting may put holes among the open regions, which lifts what is asked of the whole board.
    const mayGetHoles = cutsRegions && ruleSet.rules.some(({ plant }) => plant);
    const board = this.boardWith(new Set(kept));
    return borrowing(this.context.allow, (allow) => {
      const formula = new Formula(ruleSet, board, allow, { detail: 0 });
      formula.constrain((rule, model) => {
        if (mayGetHoles && !rule.owns && !rule.regionPenalty) return;
        (rule.constrainUnfinished ?? rule.constrain).call(rule, model, board);
      });
      return isSatisfiable(formula, STEPS_PER_CELL * board.size, allow) !== false;
    });
  }
}

function canBeJudged(context: PencilContext): boolean {
  const { ruleSet, sheet, cutsRegions } = context;
  const excused = ruleSet.rules.flatMap(({ constrainUnfinished, tokens = [] }) => (constrainUnfinished ? tokens : []));
  if (!cluesOnlyNarrow(context, excused)) return false;
  if (!cutsRegions) return true;
  // The open cells stand in as silent regions, which needs rules that judge one region at a time.
  const isBare = sheet.cells().every((cell) => !context.isUncut(cell) || sheet.texts.clues[cell] === EMPTY);
  return isBare && ruleSet.rules.some(({ regionPenalty }) => regionPenalty);
}

function inWords(names: readonly string[]): string {
  if (names.length === 0) return 'the rules allow no solution on a board of this size and shape';
  if (names.length === 1) return `${names[0]} allows no solution, whatever is added; change it or take it out`;
  const rest = names.length - MOST_NAMED;
  const named = rest > 1 ? [...names.slice(0, MOST_NAMED), `${rest} more`] : names;
  return `${listed(named)} together allow no solution, whatever is added; change one of them or take it out`;
}

/** Throws an `InputError` that names what clashes, if it can be proved that no filling has a solution. */
export function refuseUnfillable(context: PencilContext): void {
  if (!canBeJudged(context)) return;
  const { slots, texts } = context.sheet;
  const { regions } = context.sheet.board();
  const cornerOf = (demand: number): number => regions[demand - slots.count][0];
  const demands = new TemplateDemands(context);
  const drawn = demands.all.filter((demand) => demand < slots.count || !context.isUncut(cornerOf(demand)));
  if (demands.canMeet(drawn)) return;
  const names = ([...demands.clashes(drawn)].at(-1) ?? []).map((demand) =>
    demand < slots.count
      ? slots.nameClue(demand, texts.clues[demand])
      : `the region at ${formatPoint(context.sheet.point(cornerOf(demand)))}`,
  );
  throw new InputError(`this ${controls.template} cannot be filled: ${inWords(names)}`);
}
