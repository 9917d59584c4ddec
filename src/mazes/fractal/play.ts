import { plural } from '../../base/words.ts';
import type { Game, Objection, Offer, Outcome } from '../../core/play/game.ts';
import { apart, nearest } from '../../core/play/strokes.ts';
import type { Mark, Picture, Place } from '../../picture/picture.ts';
import { countOf, DEAD_END } from '../shared/walker-game.ts';
import { copyName, placesOf } from './addresses.ts';
import { type Diagram, pictureOfFractal } from './diagram/picture.ts';
import { moduleAt, netAt, placeOfTerminal, terminalAt } from './diagram/targets.ts';
import type { Fractal } from './fractal.ts';
import { afterMove, copyAcross, isOver, movesOnward, type Position, takenBack, terminalIn } from './walker.ts';
import { aimOf, RULES } from './words.ts';

/** An offer, and the position that it leads to. */
interface Choice extends Offer {
  readonly after: () => Position;
}

const HELP =
  'Click a ringed terminal or its wire, or use the arrow keys. Click where you came from to go back. The view follows you into and out of copies; click a box or outside the rim to look elsewhere.';

const modulesOf = (copy: string): string[] => copy.split('.').slice(0, -1);
const copyAround = (copy: string): string => copy.replace(/[^.]+\.$/, '');
/** The picture has a true minus. */
const asDrawn = (address: string): string => address.replace(/(?<=^|\.)-$/, '−');

class FractalGame implements Game<Position> {
  readonly start: Position;
  readonly tools = [{ name: 'Walk', help: HELP }];
  private readonly fractal: Fractal;
  private readonly diagram: Diagram;

  constructor(fractal: Fractal, diagram: Diagram) {
    this.fractal = fractal;
    this.diagram = diagram;
    this.start = { route: fractal.ends.startsOutside ? [] : ['+'], copies: [], shown: '' };
  }

  apply: Game<Position>['apply'] = (position, gesture) => {
    if (gesture.kind === 'choose')
      return {
        position:
          this.choices(position)
            .find(({ action }) => action === gesture.action)
            ?.after() ?? position,
      };
    if (gesture.kind !== 'stroke' || !gesture.isEnded) return { position };
    if (gesture.isSecondary) return { position: takenBack(position) };
    return this.pressed(position, gesture.places[gesture.places.length - 1]);
  };

  view: Game<Position>['view'] = (position) => {
    const { fractal } = this;
    const { route, copies, shown } = position;
    const walker = this.placeOf(terminalIn(fractal, position));
    const moves = movesOnward(fractal, position);
    const picture = this.picture(position);
    const marks: Mark[] = [
      ...moves.flatMap(({ copy, terminal }): Mark[] =>
        copy === shown ? [{ shape: 'offer', at: this.placeOf(terminal) as Place }] : [],
      ),
      ...(walker ? [{ shape: 'walker', at: walker } as const] : []),
    ];
    const solution = { route: [...route], depths: copies.map((copy) => modulesOf(copy).length) };
    return {
      picture: { ...picture, marks: picture.marks.concat(marks) },
      walker,
      offers: this.choices(position).map(({ action, label, at }) => ({ action, label, at })),
      copy: modulesOf(shown),
      facts: [countOf(copies.length), ...this.whereabouts(position)],
      mistakes: this.objections(position),
      finished: isOver(fractal, position) ? { solution, length: copies.length } : undefined,
    };
  };

  private placeOf(terminal: number | undefined): Place | undefined {
    return terminal === undefined ? undefined : placeOfTerminal(this.diagram, terminal);
  }

  /** The wires that have been used in the copy that is shown carry the numbers of their moves. */
  private picture({ route, copies, shown }: Position): Picture {
    const { fractal } = this;
    const picture = pictureOfFractal(fractal, this.diagram);
    const nets = copies.map((copy, move) =>
      copy === shown ? fractal.netBetween(route[move].slice(copy.length), route[move + 1].slice(copy.length)) : -1,
    );
    const movesOn = (net: number): number[] => nets.flatMap((netOfMove, move) => (netOfMove === net ? move + 1 : []));
    return {
      ...picture,
      marks: picture.marks.map((mark) => (mark.shape === 'wire' ? { ...mark, moves: movesOn(mark.net) } : mark)),
    };
  }

  private whereabouts(position: Position): string[] {
    const { route, shown } = position;
    if (route.length === 0) return ['Begin on any port of the outermost rim'];
    const address = `You are at ${asDrawn(route[route.length - 1])}`;
    if (terminalIn(this.fractal, position) === undefined) return [`${address}, which is not in this copy`];
    const hidden = movesOnward(this.fractal, position).filter(({ copy }) => copy !== shown);
    if (hidden.length === 0) return [address];
    const where = hidden[0].copy.length > shown.length ? 'inside the box' : 'outside this copy';
    const [verb, them] = hidden.length > 1 ? ['lie', 'them'] : ['lies', 'it'];
    return [address, `${plural(hidden.length, 'move')} ${verb} ${where}: click where you stand to see ${them}`];
  }

  /** Why a − is no finish, or that nothing leads on. */
  private objections(position: Position): Objection[] {
    const { fractal } = this;
    const { route } = position;
    if (route.length < 2 || isOver(fractal, position)) return [];
    const [{ copy, terminal }] = placesOf(fractal, route[route.length - 1]);
    const home = fractal.ends.isInAnyCopy ? route[0].slice(0, -1) : '';
    const isOtherMinus = terminal === fractal.circuit.minus && fractal.ends.finishes.includes(terminal);
    const problem = `you are on the − of ${copyName(copy)}, and only that of ${copyName(home)} is the finish`;
    const isDeadEnd = movesOnward(fractal, position).length === 0 && this.waysOut(position).length === 0;
    return [...(isOtherMinus ? [{ rule: aimOf(fractal), problem }] : []), ...(isDeadEnd ? [DEAD_END] : [])];
  }

  /** Every legal move is here, in whichever copy it lies. */
  private choices(position: Position): Choice[] {
    const { fractal } = this;
    const { route, shown } = position;
    const moves = movesOnward(fractal, position).map(
      (move): Choice => ({
        action: `go ${move.copy} ${move.terminal}`,
        label: asDrawn(move.address) + (move.copy === shown ? '' : ` (in ${copyName(move.copy)})`),
        at: move.copy === shown ? this.placeOf(move.terminal) : undefined,
        after: () => afterMove(fractal, position, move),
      }),
    );
    const earlier = takenBack(position);
    const cameFrom = this.placeOf(terminalIn(fractal, { ...earlier, shown }));
    const back = earlier === position ? [] : [{ action: 'back', label: 'Back', at: cameFrom, after: () => earlier }];
    const copies = new Set([...placesOf(fractal, route.at(-1) ?? '').map(({ copy }) => copy), copyAround(shown)]);
    copies.delete(shown);
    const looks = [...copies].map(
      (copy): Choice => ({
        action: `look ${copy}`,
        label: `Look at ${copyName(copy)}`,
        at: copy === copyAcross(fractal, position) ? this.placeOf(terminalIn(fractal, position)) : undefined,
        after: () => ({ ...position, shown: copy }),
      }),
    );
    return [...moves, ...back, ...looks, ...this.waysOut(position)];
  }

  /** Where the start may be in any copy, the outermost so far may turn out to be any module of another. */
  private waysOut({ route, copies }: Position): Choice[] {
    const { modules, ports, ends } = this.fractal;
    return (ends.isInAnyCopy && ports.includes(route.at(-1) ?? '') ? modules : []).map((name) => {
      const wrapped = (addresses: readonly string[]): string[] => addresses.map((address) => `${name}.${address}`);
      return {
        action: `wrap ${name}`,
        label: `Step out, with this copy as ${name}`,
        after: () => ({ route: wrapped(route), copies: wrapped(copies), shown: '' }),
      };
    });
  }

  private pressed(position: Position, place: Place): Outcome<Position> {
    const { fractal, diagram } = this;
    const { shown } = position;
    const terminal = terminalAt(diagram, place);
    const net = terminal === undefined ? netAt(pictureOfFractal(fractal, diagram), place) : undefined;
    if (terminal === undefined && net === undefined) {
      const module = moduleAt(diagram, place);
      const isOutside = place.some((coordinate, axis) => coordinate < 0 || coordinate > 2 * diagram.rim.to[axis]);
      const withoutModule = isOutside ? copyAround(shown) : shown;
      return { position: { ...position, shown: module ? `${shown}${module}.` : withoutModule } };
    }
    const here = terminalIn(fractal, position);
    if (terminal !== undefined && terminal === here)
      return { position: { ...position, shown: copyAcross(fractal, position) ?? shown } };
    const joined = net === undefined ? [] : fractal.nets[net].terminals;
    const onWire = joined.includes(here ?? -1) ? joined : [];
    const meant = terminal === undefined ? onWire : [terminal];
    const moves = movesOnward(fractal, position).filter((move) => move.copy === shown && meant.includes(move.terminal));
    const move = nearest(moves, (candidate) => apart(this.placeOf(candidate.terminal) as Place, place));
    if (move) return { position: afterMove(fractal, position, move) };
    const earlier = takenBack(position);
    if (earlier !== position && meant.includes(terminalIn(fractal, { ...earlier, shown }) ?? -1))
      return { position: earlier };
    return { position, refusal: isOver(fractal, position) ? undefined : this.refusal(position, meant) };
  }

  /** Why no move leads to any of these terminals of the copy that is shown. */
  private refusal(position: Position, meant: readonly number[]): Objection {
    const { fractal } = this;
    const { route, shown } = position;
    const here = terminalIn(fractal, position);
    if (route.length === 0)
      return { rule: aimOf(fractal), problem: 'the route has to begin on a port of the outermost rim' };
    if (here === undefined) {
      const problem = `you are looking at ${copyName(shown)}, but you stand at ${asDrawn(route[route.length - 1])}`;
      return { rule: RULES.wires, problem };
    }
    if (meant.some((terminal) => terminal !== here && fractal.circuit.wires.has(terminal, here)))
      return { rule: RULES.oneWay, problem: 'the arrow points towards you' };
    const problem =
      meant.length > 0 ? 'no wire leads there from where you stand' : 'this wire does not touch where you stand';
    return { rule: RULES.wires, problem };
  }
}

export const playFractal = (fractal: Fractal, diagram: Diagram): Game<Position> => new FractalGame(fractal, diagram);
