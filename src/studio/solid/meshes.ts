// The surface and the rolling solid, as meshes.
import {
  BufferGeometry,
  CanvasTexture,
  Color,
  Float32BufferAttribute,
  Group,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  PlaneGeometry,
  SRGBColorSpace,
  Vector3,
} from 'three';
import type { Solid } from '../../picture/solid.ts';
import { COLOURED } from '../../picture/vector/theme.ts';

/** Three corners, clockwise from outside. */
export type Face = readonly Vector3[];

export const middleOf = (corners: Face): Vector3 =>
  corners.reduce((sum, corner) => sum.add(corner), new Vector3()).divideScalar(corners.length);
export const normalOf = ([one, two, three]: Face): Vector3 =>
  three.clone().sub(one).cross(two.clone().sub(one)).normalize();

function facesMesh(faces: readonly (readonly [Face, string])[]): Mesh {
  const geometry = new BufferGeometry().setFromPoints(faces.flatMap(([corners]) => corners.toReversed()));
  const colours = faces.flatMap(([, colour]) => [0, 1, 2].flatMap(() => new Color(colour).toArray()));
  geometry.setAttribute('color', new Float32BufferAttribute(colours, 3));
  geometry.computeVertexNormals();
  // The faces step back a little, so that lines and letters lie on them.
  return new Mesh(
    geometry,
    new MeshLambertMaterial({ vertexColors: true, polygonOffset: true, polygonOffsetFactor: 1, polygonOffsetUnits: 1 }),
  );
}

const linesMesh = (points: Vector3[], color: string): LineSegments =>
  new LineSegments(new BufferGeometry().setFromPoints(points), new LineBasicMaterial({ color }));
const edgesOf = (faces: readonly Face[]): Vector3[] =>
  faces.flatMap((corners) => corners.flatMap((corner, index) => [corner, corners[(index + 1) % 3]]));

const textures = new Map<string, CanvasTexture>();

function label(text: string, at: Vector3, normal: Vector3, size: number, colour = COLOURED.ink): Mesh {
  let map = textures.get(text + colour);
  if (!map) {
    const canvas = Object.assign(document.createElement('canvas'), { width: 128, height: 128 });
    const pen = Object.assign(canvas.getContext('2d') as CanvasRenderingContext2D, {
      font: 'bold 84px sans-serif',
      textAlign: 'center',
      textBaseline: 'middle',
      fillStyle: colour,
    });
    pen.fillText(text, 64, 68, 124);
    map = Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace });
    textures.set(text + colour, map);
  }
  const mesh = new Mesh(
    new PlaneGeometry(size, size),
    new MeshBasicMaterial({ map, transparent: true, depthWrite: false }),
  );
  mesh.position.copy(at).addScaledVector(normal, 0.004);
  mesh.lookAt(at.clone().add(normal));
  return mesh;
}

/** Its first child has a face for each triangle, in order. */
export function surfaceMesh({ triangles }: Solid, faces: readonly Face[]): Group {
  const colourOf = (cell: number): string => COLOURED.hues[triangles[cell].colour ?? '']?.pale ?? COLOURED.paper;
  const labels = triangles.flatMap(({ text }, cell) =>
    text ? label(text, middleOf(faces[cell]), normalOf(faces[cell]), 0.42) : [],
  );
  return new Group().add(
    facesMesh(faces.map((corners, cell) => [corners, colourOf(cell)])),
    linesMesh(edgesOf(faces), COLOURED.quiet),
    ...labels,
  );
}

export const sharedCorners = (one: Face, other: Face): Vector3[] =>
  one.filter((corner) => other.some((theirs) => theirs.distanceTo(corner) < 0.01));

/** The route so far, and a ring on each triangle that may be rolled onto. */
export function trailMesh({ trail }: Solid, faces: readonly Face[], offered: readonly number[]): Group {
  const lifted = (point: Vector3, cell: number): Vector3 => point.addScaledVector(normalOf(faces[cell]), 0.012);
  const points = trail.slice(1).flatMap((cell, index) => {
    const side = middleOf(sharedCorners(faces[cell], faces[trail[index]]));
    return [trail[index], cell].flatMap((face) => [lifted(middleOf(faces[face]), face), lifted(side.clone(), face)]);
  });
  const rings = offered.map((cell) =>
    label('◯', middleOf(faces[cell]), normalOf(faces[cell]), 0.8, COLOURED.start.strong),
  );
  return new Group().add(linesMesh(points, COLOURED.answer), ...rings);
}

/** Each face of a tetrahedron is three kites, in the colours of its corners. */
function tetrahedron(base: Face, [top, ...colours]: readonly string[]): [Face[], [Face, string][]] {
  const tip = middleOf(base).addScaledVector(normalOf(base), Math.sqrt(2 / 3));
  const names = new Map([...base.map((corner, index) => [corner, colours[index]] as const), [tip, top]]);
  const faces = [...base.map((corner, index) => [corner, base[(index + 1) % 3], tip]), base.toReversed()];
  const patches = faces.flatMap((face) =>
    face.flatMap((corner, index): [Face, string][] => {
      const [next, last] = [1, 2].map((step) => middleOf([corner, face[(index + step) % 3]]));
      return [
        [corner, next, middleOf(face)],
        [corner, middleOf(face), last],
      ].map((point) => [point, names.get(corner) ?? top]);
    }),
  );
  return [faces, patches];
}

/** Opposite faces are alike. The colour at a corner is that of the face which touches the ground only there. */
function octahedron(base: Face, [top, ...colours]: readonly string[]): [Face[], [Face, string][]] {
  const middle = middleOf(base).addScaledVector(normalOf(base), Math.sqrt(1 / 6));
  const far = base.map((corner) => middle.clone().multiplyScalar(2).sub(corner));
  const patches = base.flatMap((corner, index): [Face, string][] => {
    const next = (index + 1) % 3;
    const last = (index + 2) % 3;
    return [
      [[corner, far[last], far[next]], colours[index]],
      [[base[next], base[last], far[index]], colours[index]],
    ];
  });
  patches.push([far, top], [base.toReversed(), top]);
  return [patches.map(([face]) => face), patches];
}

export function rollerMesh({ faces: count, colours }: Solid, base: Face): Group {
  const [faces, patches] = (count === 4 ? tetrahedron : octahedron)(base, colours);
  const letters = patches.flatMap(([face, name], index) => {
    const at = count === 4 ? face[0].clone().lerp(face[2], 0.55) : middleOf(face);
    return count === 4 && index % 2 === 1
      ? []
      : label(name.toUpperCase(), at, normalOf(face), count === 4 ? 0.24 : 0.4, COLOURED.paper);
  });
  return new Group().add(
    facesMesh(patches.map(([face, name]) => [face, COLOURED.hues[name]?.strong ?? COLOURED.grid])),
    linesMesh(edgesOf(faces), COLOURED.ink),
    ...letters,
  );
}

export function dispose(group: Group): void {
  group.removeFromParent();
  group.traverse((child) => {
    if (!(child instanceof Mesh || child instanceof LineSegments)) return;
    child.geometry.dispose();
    child.material.dispose();
  });
}
