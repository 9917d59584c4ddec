// A scene as SVG elements. Text only ever becomes a text node.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { baselineOf, haloWidth, type Path, type Text } from '../../picture/vector/drawing.ts';
import type { Scene } from '../engine/scene.ts';

/** So many characters tell where a path begins. */
const PATH_START = 12;

function element(item: Path | Text, key?: string): JSX.Element {
  if ('path' in item) {
    const { path, fill, stroke, width, dash, opacity, ends } = item;
    const cap = ends === 'cut' ? 'butt' : ends;
    return (
      <path
        key={key}
        d={path}
        fill={fill}
        stroke={stroke}
        stroke-width={width}
        stroke-dasharray={dash?.join(' ')}
        opacity={opacity}
        stroke-linecap={cap}
        stroke-linejoin={ends && 'miter'}
      />
    );
  }
  const { text, at, size, fill, isBold, anchor, halo } = item;
  return (
    <text
      key={key}
      x={at[0]}
      y={baselineOf(item)}
      fill={fill}
      font-size={size}
      font-weight={isBold ? 700 : undefined}
      text-anchor={anchor}
      stroke={halo}
      stroke-width={halo && haloWidth(item)}
    >
      {text}
    </text>
  );
}

export const Items = ({ scene }: { scene: Scene }): JSX.Element =>
  useMemo(() => <g class="items">{scene.items.map((item) => element(item))}</g>, [scene]);

/** Each element is known by its place, so that a new number does not shift all the others on. */
const SliceItems = ({ json }: { json: string }): JSX.Element =>
  useMemo(() => {
    const counts = new Map<string, number>();
    const elements = (JSON.parse(json) as (Path | Text)[]).map((item) => {
      const place = 'path' in item ? item.path.slice(0, PATH_START) : String(item.at);
      counts.set(place, (counts.get(place) ?? 0) + 1);
      return element(item, `${place} ${counts.get(place)}`);
    });
    return <g class="items">{elements}</g>;
  }, [json]);

/** A browser paints a whole `svg` again when anything in it changes, so each slice has its own. */
export const Slices = ({ scene: { box, slices } }: { scene: Scene }): JSX.Element =>
  useMemo(
    () => (
      <div class="slices">
        {slices?.map(({ key, json }) => (
          <svg key={key} viewBox={box.join(' ')} aria-hidden="true">
            <SliceItems json={json} />
          </svg>
        ))}
      </div>
    ),
    [slices],
  );

/** A scene that is only looked at. Without a label it is an ornament. */
export function Figure({ scene, label, scale = 1 }: { scene: Scene; label?: string; scale?: number }): JSX.Element {
  return (
    <svg
      class="figure"
      viewBox={scene.box.join(' ')}
      width={scale * scene.box[2]}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <Items scene={scene} />
      {scene.slices?.map(({ key, json }) => (
        <SliceItems key={key} json={json} />
      ))}
    </svg>
  );
}
