// A surface that can be turned, on which a solid rolls. It is loaded only where one is played.
import {
  AmbientLight,
  DirectionalLight,
  Group,
  PerspectiveCamera,
  Quaternion,
  Raycaster,
  Scene,
  Vector2,
  Vector3,
  WebGLRenderer,
} from 'three';
import type { Solid } from '../../picture/solid.ts';
import { dispose, type Face, middleOf, normalOf, rollerMesh, sharedCorners, surfaceMesh, trailMesh } from './meshes.ts';

const ROLL_MS = 380;
const FIELD_OF_VIEW = 30;
/** The walker is kept a little above the middle, so that its sides show. */
const FRONT = new Vector3(0, 0.25, 1).normalize();
/** How far each solid tips to roll over a side on flat ground. */
const TIPS = { 4: Math.acos(-1 / 3), 8: Math.acos(1 / 3) };

export class SolidView {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(FIELD_OF_VIEW);
  /** Turns about the middle of the surface. */
  private readonly world = new Group();
  private readonly observer = new ResizeObserver(() => this.draw());
  private faces: Face[] = [];
  private surface: Group | undefined;
  private moving = new Group();
  private trail: readonly number[] = [];
  private frame = 0;
  private onPress = (_cell: number): void => {};

  constructor(canvas: HTMLCanvasElement) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true });
    const light = new DirectionalLight('#fff', 1.3);
    light.position.set(-1, 2, 3);
    this.scene.add(this.world, light, new AmbientLight('#fff', 2));
    this.observer.observe(canvas);
    this.listen(canvas);
  }

  show(solid: Solid, offered: readonly number[], onPress: (cell: number) => void): void {
    const before = this.trail;
    const cell = solid.trail[solid.trail.length - 1];
    this.onPress = onPress;
    this.trail = solid.trail;
    if (!this.surface) this.build(solid);
    if (String(before) === String(solid.trail) && before.length > 1) return;
    const face = this.faces[cell];
    const roller = rollerMesh(solid, face);
    dispose(this.moving);
    this.moving = new Group().add(roller, trailMesh(solid, this.faces, offered));
    this.world.add(this.moving);
    const from = this.world.quaternion.clone();
    // A flat board is seen from a fixed slant.
    const isFlat = this.faces.every((face) => face[0].z === 0);
    const outward = middleOf(face).normalize().applyQuaternion(from);
    let to: Quaternion;
    if (!isFlat) to = new Quaternion().setFromUnitVectors(outward, FRONT).multiply(from);
    else if (before.length > 0) to = from;
    else to = new Quaternion(-0.25, 0, 0, 1).normalize();
    const roll = this.rollFrom(this.faces[before[before.length - 1]], face, TIPS[solid.faces], roller);
    this.animate(before.length > 0 && !matchMedia('(prefers-reduced-motion)').matches, (share) => {
      this.world.quaternion.slerpQuaternions(from, to, share);
      roll(1 - share);
    });
  }

  dispose(): void {
    cancelAnimationFrame(this.frame);
    this.observer.disconnect();
    this.renderer.dispose();
  }

  private build(solid: Solid): void {
    const faces = solid.triangles.map(({ corners }) => corners.map((corner) => new Vector3(...corner)));
    const middle = middleOf(faces.flat());
    for (const corner of faces.flat()) corner.sub(middle);
    const radius = faces.flat().reduce((most, corner) => Math.max(most, corner.length()), 0);
    this.camera.position.z = (radius + 0.3) / Math.sin((FIELD_OF_VIEW * Math.PI) / 360);
    this.faces = faces;
    this.surface = surfaceMesh(solid, faces);
    this.world.add(this.surface);
  }

  /** Gives a function that tips the solid back over the side that it came across, by a share of the whole way. */
  private rollFrom(old: Face | undefined, face: Face, tip: number, roller: Group): (share: number) => void {
    const side = old ? sharedCorners(face, old) : [];
    if (!old || side.length !== 2) return () => {};
    const hinge = middleOf(side);
    const back = hinge.clone().sub(middleOf(face)).normalize();
    const axis = normalOf(face).cross(back);
    const angle = tip + Math.asin(Math.max(-1, Math.min(1, normalOf(old).dot(back))));
    return (share) => {
      roller.quaternion.setFromAxisAngle(axis, share * angle);
      roller.position.copy(hinge).sub(hinge.clone().applyQuaternion(roller.quaternion));
    };
  }

  private animate(isSlow: boolean, pose: (share: number) => void): void {
    const began = performance.now();
    const step = (): void => {
      const share = isSlow ? Math.min(1, (performance.now() - began) / ROLL_MS) : 1;
      pose(share * (2 - share));
      this.draw();
      if (share < 1) this.frame = requestAnimationFrame(step);
    };
    cancelAnimationFrame(this.frame);
    step();
  }

  private draw(): void {
    const { renderer, camera } = this;
    const { clientWidth: width, clientHeight: height } = renderer.domElement;
    if (renderer.domElement.width !== Math.floor(width * devicePixelRatio))
      renderer.setDrawingBufferSize(width, height, devicePixelRatio);
    camera.aspect = width / height || 1;
    camera.updateProjectionMatrix();
    renderer.render(this.scene, camera);
  }

  private listen(canvas: HTMLCanvasElement): void {
    let last: PointerEvent | undefined;
    let travelled = 0;
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      last = event;
      travelled = 0;
    };
    canvas.onpointermove = (event) => {
      if (last?.pointerId !== event.pointerId) return;
      const turn = new Vector3(event.clientY - last.clientY, event.clientX - last.clientX, 0);
      last = event;
      travelled += turn.length();
      const angle = (4 * turn.length()) / canvas.clientWidth;
      this.world.quaternion.premultiply(new Quaternion().setFromAxisAngle(turn.normalize(), angle));
      this.draw();
    };
    canvas.onpointerup = ({ offsetX, offsetY }) => {
      last = undefined;
      const ray = new Raycaster();
      ray.setFromCamera(
        new Vector2((2 * offsetX) / canvas.clientWidth - 1, 1 - (2 * offsetY) / canvas.clientHeight),
        this.camera,
      );
      const cell = this.surface && ray.intersectObject(this.surface.children[0])[0]?.faceIndex;
      if (travelled < 6 && typeof cell === 'number') this.onPress(cell);
    };
  }
}
