import { Box3, PerspectiveCamera, type Ray, Raycaster, Vector2, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { Cube } from "../cubes";

const FIELD = 30;
/** From the south-south-east. At a true corner, no axis would be plainly "ahead". */
const USUAL = new Vector3(0.4, -0.75, 0.66).normalize();
/** Room round the pile for the next piece, and the least that is shown, in cubes. */
const [MARGIN, LEAST] = [1.9, 5.2];

/** The camera. It follows the pile as that grows, and keeps the angle and zoom that it is given. */
export class Viewpoint {
  readonly camera = new PerspectiveCamera(FIELD, 1, 1, 600);
  readonly controls: OrbitControls;
  readonly centre = new Vector3();
  radius = LEAST;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.camera.up.set(0, 0, 1);
    this.controls = new OrbitControls(this.camera, canvas);
    const limits = { minDistance: 6, maxDistance: 400, minPolarAngle: 0.02, maxPolarAngle: 1.55 };
    Object.assign(this.controls, { ...limits, rotateSpeed: 0.7 });
    this.reset();
  }

  reset(): void {
    const distance = this.radius / Math.sin((FIELD * Math.PI) / 360);
    this.controls.target.copy(this.centre);
    this.camera.position.copy(this.centre).addScaledVector(USUAL, distance);
    this.controls.update();
  }

  /** The field of view is that of the shorter side. */
  resize(width: number, height: number): void {
    this.camera.aspect = width / height;
    this.camera.zoom = Math.min(1, width / height);
    this.camera.updateProjectionMatrix();
  }

  /** A way to take in these cubes, by shares from 0 to 1. */
  approach(cubes: Cube[]): (share: number) => void {
    const points = cubes.map((cube) => new Vector3(...cube));
    const centre = new Box3().setFromPoints(points).getCenter(new Vector3());
    const radius = Math.max(LEAST, ...points.map((point) => point.distanceTo(centre) + MARGIN));
    const from = { centre: this.centre.clone(), radius: this.radius };
    return (share) => {
      const { target } = this.controls;
      const offset = this.camera.position.clone().sub(target).divideScalar(this.radius);
      target.sub(this.centre).add(this.centre.lerpVectors(from.centre, centre, share));
      this.radius = from.radius + share * (radius - from.radius);
      this.camera.position.copy(target).addScaledVector(offset, this.radius);
      this.controls.update();
    };
  }

  orbit(round: number, up: number): void {
    this.controls.rotateLeft(round);
    this.controls.rotateUp(up);
  }

  zoom(by: number): void {
    this.controls.dollyIn(1 / by);
  }

  /** The step along the grid that leads most nearly away from the viewer. */
  get ahead(): Cube {
    const { x, y } = this.controls.target.clone().sub(this.camera.position);
    return Math.abs(x) > Math.abs(y) ? [Math.sign(x), 0, 0] : [0, Math.sign(y), 0];
  }

  /** The ray through a point of the window. */
  rayAt({ x, y }: Vector2): Ray {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const caster = new Raycaster();
    this.camera.updateMatrixWorld();
    const across = new Vector2((2 * (x - left)) / width - 1, 1 - (2 * (y - top)) / height);
    caster.setFromCamera(across, this.camera);
    return caster.ray;
  }

  /** Where a point of the table is, in the window. */
  spotOf(point: Vector3): Vector2 {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const { x, y } = point.clone().project(this.camera);
    return new Vector2(left + ((x + 1) * width) / 2, top + ((1 - y) * height) / 2);
  }
}
