// Floors that lie in one row are broken into several lines where the room is narrow. The worker never knows of it.
import { useMemo } from 'preact/hooks';
import { CELL, HALF, type Path, rounded, type Spot, type Text } from '../../picture/vector/drawing.ts';
import type { Act, Scene, Tick } from '../engine/scene.ts';
import type { Space } from './viewport.ts';

type Panes = Required<Scene>['panes'];

/** Floors stay side by side as long as a cell keeps this share of its usual size. */
const COMFORTABLE_SCALE = 0.9;

function boxFor({ box: [x, y, width, height] }: Scene, panes: Panes, across: number): Scene['box'] {
  const lines = Math.ceil(panes.count / across);
  return [x, y, width - (panes.count - across) * panes.width, height + (lines - 1) * panes.height];
}

/** How many floors a line is to have. */
export function panesAcross(scene: Scene, space: Space): number {
  const { panes } = scene;
  if (!panes || space.width <= 0) return panes?.count ?? 1;
  const scaleFor = (across: number): number => {
    const [, , width, height] = boxFor(scene, panes, across);
    return Math.min(COMFORTABLE_SCALE, space.width / width, space.height / height);
  };
  let best = panes.count;
  for (let across = best - 1; across > 0; across--) if (scaleFor(across) > scaleFor(best)) best = across;
  return best;
}

/** Takes spots between a scene as the worker has drawn it and as it is shown. */
export class Wrapping {
  private readonly panes: Panes;
  private readonly across: number;
  private readonly lines: number;

  constructor(panes: Panes, across: number) {
    this.panes = panes;
    this.across = across;
    this.lines = Math.ceil(panes.count / across);
  }

  shown([x, y]: Spot): Spot {
    const [across, down] = this.shiftAt(x);
    return [x + across, y + down];
  }

  drawn([x, y]: Spot): Spot {
    const { width, height } = this.panes;
    const line = this.within((y - HALF / 2) / height);
    // Beside a line lies nothing, and not the next floor.
    const inLine = Math.max(1 - HALF, Math.min(this.across * width - HALF - 1, x));
    return [inLine + line * this.across * width, y - line * height];
  }

  scene(scene: Scene): Scene {
    const { panes, across, lines } = this;
    const ofLine = (line: number): Tick[] => scene.ticks.rows.map(([number, y]) => [number, y + line * panes.height]);
    return {
      ...scene,
      box: boxFor(scene, panes, across),
      items: scene.items.map((item) => this.item(item)),
      slices: scene.slices?.map((json) => JSON.stringify(JSON.parse(json).map((item: Path | Text) => this.item(item)))),
      stops: { rows: (lines * panes.height) / CELL, columns: (across * panes.width) / CELL - 1 },
      ticks: {
        rows: Array.from({ length: lines }, (_, line) => ofLine(line)).flat(),
        columns: scene.ticks.columns.filter(([, x]) => x < across * panes.width),
      },
    };
  }

  private within(line: number): number {
    return Math.max(0, Math.min(this.lines - 1, Math.floor(line)));
  }

  /** The gap between two floors is one cell wide. */
  private shiftAt(x: number): Spot {
    const lineWidth = this.across * this.panes.width;
    const line = this.within((x + HALF) / lineWidth);
    return [-line * lineWidth, line * this.panes.height];
  }

  /** Each figure of a path begins with M and keeps to one floor, and each command ends with the point that it goes to. */
  private item(item: Path | Text): Path | Text {
    if (!('path' in item)) return { ...item, at: this.shown(item.at) };
    let [across, down] = [0, 0];
    const path = item.path.replace(/([MLAHV])([^A-Z]+)/g, (_, command: string, text: string) => {
      const numbers = text.split(' ').map(Number);
      if (command === 'M') [across, down] = this.shiftAt(numbers[0]);
      const shifts = { H: [across], V: [down] }[command] ?? [across, down];
      const first = numbers.length - shifts.length;
      return command + numbers.map((number, index) => rounded(number + (shifts[index - first] ?? 0))).join(' ');
    });
    return { ...item, path };
  }
}

function wrappingOf({ panes }: Scene, across: number): Wrapping | undefined {
  return panes && across < panes.count ? new Wrapping(panes, across) : undefined;
}

/** For a scene that is only looked at, and may be as long as it likes. */
export function wrappedToWindow(scene: Scene): Scene {
  return wrappingOf(scene, panesAcross(scene, { width: innerWidth, height: Infinity }))?.scene(scene) ?? scene;
}

interface Placed {
  readonly scene: Scene;
  readonly rings?: readonly Spot[];
  readonly follow?: Spot;
  onAct(act: Act, isJoined?: boolean): void;
}

/** All that a board gets or gives that has a place, as it is once the floors have been wrapped. */
export function useWrapping(given: Placed, space: Space): Placed {
  const across = panesAcross(given.scene, space);
  const wrapping = wrappingOf(given.scene, across);
  const scene = useMemo(() => wrapping?.scene(given.scene), [given.scene, across]);
  if (!wrapping || !scene) return given;
  return {
    scene,
    rings: given.rings?.map((spot) => wrapping.shown(spot)),
    follow: given.follow && wrapping.shown(given.follow),
    onAct: (act, isJoined) =>
      given.onAct(
        act.kind === 'stroke' ? { ...act, spots: act.spots.map((spot) => wrapping.drawn(spot)) } : act,
        isJoined,
      ),
  };
}
