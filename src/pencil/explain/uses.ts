// Traces one use of a technique back to the marks that have been written down, and to the clues that it rests on.
import type { Token } from '../../core/token.ts';
import { type Literal, not } from '../../sat/literal.ts';
import type { ClueSheet } from '../core/clue-sheet.ts';
import type { Source } from '../core/provenance.ts';
import type { Technique } from '../core/technique.ts';
import type { Statements } from '../solve/statements.ts';
import type { Constraints, Why } from './constraints.ts';
import { byFewestClues } from './fewest-clues.ts';
import { type Inference, isDear, type Ledger, type Ready } from './ledger.ts';
import { isAboutSomething } from './naming.ts';
import { hasCandidates } from './repertoire.ts';
import type { Use } from './steps.ts';
import type { Upright } from './upright.ts';

/** What a path knows of its puzzle. */
export interface Setting {
  readonly sheet: ClueSheet;
  readonly upright: Upright;
  readonly statements: Statements;
  readonly constraints: Constraints;
  readonly ledger: Ledger;
  /** By variable: the slot of the clue whose area it is about. */
  readonly claimants: ReadonlyMap<number, number>;
  /** What the puzzle shows by itself, with the slot of the clue that does. */
  readonly given: ReadonlyMap<Literal, number | undefined>;
  /** Makes a step of an unwritten cause that took real thought. */
  writeAside(ready: Ready): void;
}

/** Some inferences, traced back to what has been written down. */
interface Traced {
  /** They and all that is unwritten on the way, the nearest first. */
  readonly inferences: readonly Inference[];
  readonly causes: ReadonlySet<Literal>;
}

const dearestOf = (inferences: readonly Inference[]): Inference =>
  inferences.reduce((most, inference) => (inference.cost > most.cost ? inference : most));

export class UseWriter {
  private readonly setting: Setting;

  constructor(setting: Setting) {
    this.setting = setting;
  }

  /** Writes down the literals of one use. An unwritten cause that took real thought first gets a step of its own. */
  write(group: readonly Ready[]): Use | undefined {
    const { ledger, statements } = this.setting;
    const fresh = group.filter(({ inference }) => !ledger.knows(inference.literal) || ledger.behind(inference.literal));
    if (fresh.length === 0) return undefined;
    const own = fresh.map(({ inference }) => this.withOpenCases(inference));
    const { inferences, causes } = this.plainestTrace(own);
    const lead = dearestOf(inferences);
    const sources = new Set<Source>();
    const subjects = new Set<Source>();
    for (const inference of inferences) {
      for (const source of inference.sources) {
        const shown = this.setting.upright.shownSource(source);
        const isTelling = source.clues || source.technique?.cost !== 0 || inference.failure?.broken.source === source;
        sources.add(shown);
        if (isAboutSomething(source) && isTelling) subjects.add(shown);
      }
    }
    const premises: number[] = [];
    const { named, clues } = this.nameOf(own, lead);
    const claimants = new Set(clues);
    for (const literal of causes) {
      const statement = statements.statementOf(literal);
      const claimant = this.setting.claimants.get(literal >> 1);
      if (claimant !== undefined && (literal & 1) === 0) claimants.add(claimant);
      const slot = this.setting.given.get(literal);
      if (slot !== undefined) sources.add(this.sourceOfClues([slot]));
      if (statement !== undefined && ledger.isWritten(literal) && !this.setting.given.has(literal))
        premises.push(statement);
    }
    if (claimants.size > 0) {
      sources.add(this.sourceOfClues([...claimants]));
      // That a cell is an island's may go back to many others, but one that is finished needs only itself.
      subjects.add(this.sourceOfClues(clues.length > 0 ? clues : [...claimants]));
    }
    const made = fresh.map(({ inference }) => statements.statementOf(inference.literal) as number);
    for (const literal of [
      ...fresh.map(({ inference }) => inference.literal),
      ...made.flatMap((statement) => statements.standsFor(statement)),
    ])
      ledger.give(literal);
    const shown = (why: Why): Why => ({ ...why, source: this.setting.upright.shownSource(why.source) });
    const broken = lead.failure && shown(lead.failure.broken);
    const cases = lead.cases?.map((one) => ({ ...one, broken: one.broken && shown(one.broken) }));
    return { lead, named, broken, cases, made, premises, sources: [...sources], subjects: [...subjects] };
  }

  /** A split may be told long after it was found, when plain marks have ruled out some of its cases. */
  private withOpenCases(inference: Inference): Inference {
    const { ledger } = this.setting;
    const { cases, causes } = inference;
    if (!cases) return inference;
    const isPlain = (literal: Literal): boolean => {
      const behind = ledger.behind(literal);
      return ledger.knows(literal) && !(behind && isDear(behind.lead));
    };
    const open = cases.filter(({ supposed }) => !supposed.map(not).some(isPlain));
    if (open.length < 2) return inference;
    const against = cases.flatMap(({ supposed }) => supposed.map(not).filter(isPlain));
    return { ...inference, cases: open, causes: [...causes, ...against] };
  }

  private plainestTrace(last: readonly Inference[]): Traced {
    const first = this.trace(last);
    const lead = dearestOf(first.inferences);
    // A what-if on the way is part of what the step says.
    if (lead.failure && !last.includes(lead)) return first;
    const sources = [...new Set(first.inferences.flatMap((inference) => inference.sources))];
    // Without candidates, a single clue on the way is what the step is named for.
    const leastSpare = hasCandidates(this.setting.sheet.ruleSet) ? 1 : 2;
    const reasons = byFewestClues(last, sources, this.setting.ledger, this.setting.constraints, leastSpare);
    const plainer = reasons && this.trace(last, reasons);
    return plainer && dearestOf(plainer.inferences).cost <= lead.cost ? plainer : first;
  }

  /** It goes by `reasons` where they have one. Any other that took real thought gets a step of its own. */
  private trace(last: readonly Inference[], reasons?: ReadonlyMap<Literal, Inference>): Traced {
    const inferences = [...last];
    const causes = new Set(last.flatMap((inference) => inference.causes));
    for (const literal of causes) {
      const behind = this.setting.ledger.behind(literal);
      if (!behind) continue;
      const inference = reasons?.get(literal) ?? behind.inference;
      if (isDear(inference) && this.setting.statements.statementOf(literal) !== undefined) {
        this.setting.writeAside(behind);
        continue;
      }
      inferences.push(inference);
      for (const cause of inference.causes) causes.add(cause);
    }
    return { inferences, causes };
  }

  /** Where the uses of a constraint have different names: that which these have on the marks so far, and its clues. */
  private nameOf(own: readonly Inference[], lead: Inference): { named?: Technique; clues: readonly number[] } {
    const { technique } = lead.sources[0] ?? {};
    if (own.some(({ sources }) => sources[0]?.technique !== technique) || lead.failure || isDear(lead))
      return { clues: [] };
    const knows = (literal: Literal): boolean => this.setting.ledger.knows(literal);
    const [named, other] = new Set(own.map(({ literal }) => technique?.nameUse?.(literal, knows)));
    const clues = own.flatMap(({ literal }) => technique?.cluesOfUse?.(literal, knows) ?? []);
    return { ...(named && !other && { named }), clues: clues.map((slot) => this.setting.upright.shownSlot(slot)) };
  }

  private sourceOfClues(clues: readonly number[]): Source {
    const { slots, texts, ruleSet } = this.setting.sheet;
    const [[token] = []] = slots.readings(clues[0], texts.clues[clues[0]]);
    return {
      rule: Math.max(
        0,
        ruleSet.rules.findIndex(({ tokens }) => tokens?.includes(token as Token)),
      ),
      leansOn: [],
      clues,
    };
  }
}
