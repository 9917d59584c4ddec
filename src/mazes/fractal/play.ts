import type { Game, Offer, Outcome } from '../../core/play/game.ts';
import { apart, nearest } from '../../core/play/strokes.ts';
import type { Mark, Picture, Place } from '../../picture/picture.ts';
import { countOf } from '../shared/walker-game.ts';
import { faultOfFinish, faultOfMove, placesOf } from './addresses.ts';
import { type Diagram, pictureOfFractal } from './diagram/picture.ts';
import { moduleAt, netAt, placeOfTerminal, terminalAt } from './diagram/targets.ts';
import type { Fractal } from './fractal.ts';
import { RULES } from './words.ts';

interface Position {
  readonly route: readonly string[];
  /** For each move, the copy that its wire lies in, as the beginning of an address. */
  readonly copies: readonly string[];
  readonly shown: string;
}

const modulesOf = (copy: string): string[] => copy.split('.').slice(0, -1);

class FractalGame implements Game<Position> {
  readonly start: Position;
  readonly tools = [
    {
      name: 'Walk',
      help: 'Click a wire, or the terminal that it leads to. The view follows you into and out of copies; click a module or outside the rim to look elsewhere.',
    },
  ];
  private readonly fractal: Fractal;
  private readonly diagram: Diagram;

  constructor(fractal: Fractal, diagram: Diagram) {
    this.fractal = fractal;
    this.diagram = diagram;
    this.start = { route: fractal.ends.startsOutside ? [] : ['+'], copies: [], shown: '' };
  }

  apply: Game<Position>['apply'] = (position, gesture) => {
    if (gesture.kind === 'choose') return { position: this.chosen(position, gesture.action) };
    if (gesture.kind !== 'stroke' || !gesture.isEnded) return { position };
    if (!gesture.isSecondary) return this.pressed(position, gesture.places[gesture.places.length - 1]);
    const { route, copies } = position;
    return {
      position:
        copies.length > 0
          ? { route: route.slice(0, -1), copies: copies.slice(0, -1), shown: copies[copies.length - 1] }
          : position,
    };
  };

  view: Game<Position>['view'] = (position) => {
    const { diagram } = this;
    const { route, copies, shown } = position;
    const here = this.terminalIn(position);
    const walker = here === undefined ? undefined : placeOfTerminal(diagram, here);
    const moves = this.moves(position);
    const picture = this.picture(position);
    const marks: Mark[] = [
      ...moves.map(({ at }): Mark => ({ shape: 'offer', at: at as Place })),
      ...(walker ? [{ shape: 'walker', at: walker } as const] : []),
    ];
    const solution = { route: [...route], depths: copies.map((copy) => modulesOf(copy).length) };
    return {
      picture: { ...picture, marks: picture.marks.concat(marks) },
      walker,
      offers: [...moves, ...this.looks(position)],
      copy: modulesOf(shown),
      facts: [
        countOf(copies.length),
        route.length > 0 ? `Address: ${route[route.length - 1]}` : 'Begin on any port of the rim',
      ],
      finished: this.isOver(position) ? { solution, length: copies.length } : undefined,
    };
  };

  private isOver({ route }: Position): boolean {
    return route.length > 1 && !faultOfFinish(this.fractal, route[0], route[route.length - 1]);
  }

  private terminalIn({ route, shown }: Position): number | undefined {
    return placesOf(this.fractal, route.at(-1) ?? '').find(({ copy }) => copy === shown)?.terminal;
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

  private moves(position: Position): (Offer & { terminal: number })[] {
    const { names, ports, circuit } = this.fractal;
    const here = this.terminalIn(position);
    const isAtStart = position.route.length === 0 && position.shown === '';
    let next: readonly number[];
    if (here === undefined) next = isAtStart ? [...ports.keys()] : [];
    else next = circuit.wires.columns(here);
    return (this.isOver(position) ? [] : next.filter((terminal) => terminal !== here)).map((terminal) => ({
      terminal,
      action: `go ${names[terminal]}`,
      label: position.shown + names[terminal],
      at: placeOfTerminal(this.diagram, terminal),
    }));
  }

  private looks(position: Position): Offer[] {
    const { modules, ports, ends } = this.fractal;
    const { route, shown } = position;
    const address = route.at(-1) ?? '';
    const copies = new Set(placesOf(this.fractal, address).map(({ copy }) => copy));
    if (shown) copies.add(shown.replace(/[^.]+\.$/, ''));
    copies.delete(shown);
    const looks = [...copies].map((copy) => ({
      action: `look ${copy}`,
      label: `${copy.length > shown.length ? 'Zoom in' : 'Zoom out'} to ${copy.slice(0, -1) || 'the outermost copy'}`,
    }));
    const around = ends.isInAnyCopy && ports.includes(address) ? modules : [];
    return [
      ...looks,
      ...around.map((name) => ({ action: `wrap ${name}`, label: `Step out, with this copy as ${name}` })),
    ];
  }

  private chosen(position: Position, action: string): Position {
    const { route, copies, shown } = position;
    const verb = action.slice(0, action.indexOf(' '));
    const name = action.slice(action.indexOf(' ') + 1);
    if (![...this.moves(position), ...this.looks(position)].some((offer) => offer.action === action)) return position;
    if (verb === 'look') return { ...position, shown: name };
    const wrapped = (addresses: readonly string[]): string[] => addresses.map((address) => `${name}.${address}`);
    if (verb === 'wrap') return { route: wrapped(route), copies: wrapped(copies), shown: '' };
    const moved = { route: [...route, shown + name], copies: route.length > 0 ? [...copies, shown] : [], shown };
    const beyond = placesOf(this.fractal, shown + name).find(({ copy }) => copy !== shown)?.copy;
    return beyond !== undefined && this.moves({ ...moved, shown: beyond }).length > 0
      ? { ...moved, shown: beyond }
      : moved;
  }

  private pressed(position: Position, place: Place): Outcome<Position> {
    const { fractal, diagram } = this;
    const { route, shown } = position;
    const terminal = terminalAt(diagram, place);
    const net = terminal === undefined ? netAt(pictureOfFractal(fractal, diagram), place) : undefined;
    const here = this.terminalIn(position);
    const joined = net === undefined ? [] : fractal.nets[net].terminals;
    let meant: readonly number[];
    if (terminal === undefined) meant = joined.includes(here ?? -1) ? joined : [];
    else meant = [terminal];
    const moves = this.moves(position).filter((move) => meant.includes(move.terminal));
    const move = nearest(moves, ({ at }) => apart(at as Place, place));
    if (move) return { position: this.chosen(position, move.action) };
    if (terminal !== undefined && terminal === here) {
      const across = placesOf(fractal, route[route.length - 1]).find(({ copy }) => copy !== shown);
      return { position: { ...position, shown: across?.copy ?? shown } };
    }
    const aim = meant.find((candidate) => candidate !== here);
    if (aim !== undefined && route.length > 0 && !this.isOver(position)) {
      const [rule, problem] = faultOfMove(fractal, route[route.length - 1], shown + fractal.names[aim]);
      return { position, refusal: { rule, problem } };
    }
    if (net !== undefined)
      return { position, refusal: { rule: RULES.wires, problem: 'this wire does not lead from where you are' } };
    const module = moduleAt(diagram, place);
    const isOutside = place.some((coordinate, axis) => coordinate < 0 || coordinate > 2 * diagram.rim.to[axis]);
    const withoutModule = isOutside ? shown.replace(/[^.]+\.$/, '') : shown;
    return {
      position: {
        ...position,
        shown: module ? `${shown}${module}.` : withoutModule,
      },
    };
  }
}

export const playFractal = (fractal: Fractal, diagram: Diagram): Game<Position> => new FractalGame(fractal, diagram);
