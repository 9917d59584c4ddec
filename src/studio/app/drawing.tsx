// A scene as SVG elements. Text only ever becomes a text node.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { baselineOf, haloWidth, type Path, type Text } from '../../picture/vector/drawing.ts';
import type { Scene } from '../engine/scene.ts';

function element(item: Path | Text): JSX.Element {
  if ('path' in item) {
    const { path, fill, stroke, width, dash, opacity, ends } = item;
    const cap = ends === 'cut' ? 'butt' : ends;
    return (
      <path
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

const elementsOf = ({ items, slices }: Scene): JSX.Element[] =>
  (slices?.flatMap((slice) => JSON.parse(slice)) ?? items).map(element);

export const Items = ({ scene }: { scene: Scene }): JSX.Element =>
  useMemo(() => <g class="items">{elementsOf(scene)}</g>, [scene]);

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
    </svg>
  );
}
