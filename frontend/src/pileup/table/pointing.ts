/** From the ray under a pointer to the place that it means. */

import { Box3, Plane, Ray, Vector3 } from "three";
import { type Cube, least, type Piece, plus } from "../cubes";
import { gripOf, settled } from "../hand/placing";

/** How near to a dot a pointer must come, in cubes. One behind the pile needs a closer aim. */
const PULL = { seen: 1.1, hidden: 0.35 };
/** How far from the pile a piece can be taken. */
const LEASH = 7;
const TABLE = new Plane(new Vector3(0, 0, 1), 0.5);

/** The dot that stands for a place: just above the underside of its grip. */
export const dotOf = (cubes: Cube[]) => new Vector3(...plus(gripOf(cubes), [0, 0, -0.47]));

/** Where a ray first meets some cubes. */
export function hit(ray: Ray, cubes: Cube[]): Vector3 | undefined {
  const size = new Vector3(1, 1, 1);
  const points = cubes.flatMap((cube) => {
    const box = new Box3().setFromCenterAndSize(new Vector3(...cube), size);
    return ray.intersectBox(box, new Vector3()) ?? [];
  });
  return least(points, (point) => point.distanceTo(ray.origin));
}

/** The legal place whose dot is near the ray, or else where the piece settles under it. */
export function pointedAt(ray: Ray, cubes: Cube[], fits: Piece[], pile: Cube[]): Cube[] {
  const near = fits
    .map((place) => ({ place, miss: miss(ray, dotOf(place.cubes), pile) }))
    .filter(({ miss }) => miss <= 1);
  const nearest = least(near, ({ miss }) => miss);
  if (nearest) return nearest.place.cubes;
  const point = hit(ray, pile) ?? ray.intersectPlane(TABLE, new Vector3());
  if (!point) return cubes;
  const around = pile.length ? pile.map((cube) => new Vector3(...cube)) : [new Vector3()];
  const reach = new Box3().setFromPoints(around).expandByScalar(LEASH);
  point.addScaledVector(ray.direction, -0.001); // Out of the face, into the empty cube before it.
  return settled(cubes, reach.clampPoint(point, point).round().toArray(), pile);
}

function miss(ray: Ray, dot: Vector3, pile: Cube[]): number {
  const distance = ray.distanceToPoint(dot);
  if (distance > PULL.seen) return Number.POSITIVE_INFINITY;
  const isHidden = hit(new Ray(dot, ray.origin.clone().sub(dot).normalize()), pile);
  return distance / (isHidden ? PULL.hidden : PULL.seen);
}
