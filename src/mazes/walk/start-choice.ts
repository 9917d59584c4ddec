// A maze with several starts opens with none of them taken, since any one might have no solution. Its route is then empty.
import type { Game, Objection, Offer, View } from '../../core/play/game.ts';
import type { Mark } from '../../picture/picture.ts';
import { movesOnward, type Route, type Walker, type WalkerMove } from '../shared/walker-game.ts';

export interface Start {
  readonly step: WalkerMove;
  /** They follow "Start": `with blue at the top corner`. */
  readonly words: string;
}

const START = 'start ';

export function withStartChoice(
  game: Game<Route>,
  walker: Walker,
  starts: readonly Start[],
  unchosen: View,
): Game<Route> {
  const cells = [...new Set(starts.map(({ step }) => step.cell))];
  const how = cells.length > 1 ? 'Click a ringed place' : 'Click the start to see each in turn';
  const prompt = `There are ${starts.length} ways to start, and the choice is part of the puzzle. ${how}, or use the buttons.`;
  const notYet: Objection = { rule: `Choose how to start before you move. ${how}, or use the buttons.` };
  const chosenIn = ([first]: Route): Start | undefined =>
    starts.find(({ step }) => step.cell === first?.cell && step.label === first.label);

  /** The start that a press on a cell goes on to, as long as no move has been made and none ends there. */
  function nextOn(cell: number, route: Route): Start | undefined {
    if (route.length > 1 || (route.length === 1 && movesOnward(walker, route).some((step) => step.cell === cell)))
      return undefined;
    const here = starts.filter(({ step }) => step.cell === cell);
    return here[(here.indexOf(chosenIn(route) as Start) + 1) % here.length];
  }

  function offersOn(route: Route): Offer[] {
    const others = route.length > 1 ? [] : starts.filter((start) => start !== chosenIn(route));
    return others.map((start) => ({
      action: START + starts.indexOf(start),
      label: `Start ${start.words}`,
      at: nextOn(start.step.cell, route) === start ? walker.place(start.step.cell) : undefined,
    }));
  }

  return {
    ...game,
    start: [],
    apply(route, gesture) {
      if (gesture.kind === 'choose' && gesture.action.startsWith(START))
        return { position: [starts[Number(gesture.action.slice(START.length))].step] };
      const isEnded = gesture.kind === 'stroke' && gesture.isEnded && !gesture.isSecondary;
      const touched = isEnded ? walker.cellsAlong(gesture.places) : [];
      const next = touched.length === 1 ? nextOn(touched[0], route) : undefined;
      if (next) return { position: [next.step] };
      return route.length > 0 ? game.apply(route, gesture) : { position: route, refusal: isEnded ? notYet : undefined };
    },
    carry: (route, earlier) => (chosenIn(route) && game.carry?.(route, earlier)) ?? [],
    view(route) {
      const offers = offersOn(route);
      if (route.length === 0) {
        const { picture } = unchosen;
        const rings = cells.map((cell): Mark => ({ shape: 'offer', at: walker.place(cell) }));
        return { ...unchosen, picture: { ...picture, marks: picture.marks.concat(rings) }, offers, facts: [prompt] };
      }
      const view = game.view(route);
      const facts = [...(view.facts ?? []), `You chose to start ${chosenIn(route)?.words}`];
      return { ...view, offers: [...(view.offers ?? []), ...offers], facts };
    },
  };
}
