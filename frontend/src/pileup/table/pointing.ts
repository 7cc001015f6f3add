/** From the ray under a pointer to the place that it means. */

import { Box3, Plane, Ray, Vector3 } from "three";
import { among, type Cube, least, type Piece, plus } from "../cubes";
import { gripOf, type Placing, settled, snapped } from "../hand/placing";

/** In cubes: how near a pointer must come to be on a dot, and to be drawn to one in plain view. */
const [ON, PULL] = [0.35, 1.1];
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

/**
 * The first there is of these: the place whose dot is under the pointer, one that fills the cube
 * pointed at, one whose dot is near, and wherever the piece settles, legal or not.
 */
export function pointedAt(ray: Ray, cubes: Cube[], fits: Piece[], pile: Cube[]): Placing {
  const onPile = hit(ray, pile);
  const spot = onPile ?? ray.intersectPlane(TABLE, new Vector3());
  const aim = spot ? cubeBefore(spot, ray, pile) : gripOf(cubes);
  const dotted = nearestDot(ray, fits, pile);
  if (dotted && (!onPile || ray.distanceToPoint(dotOf(dotted)) <= ON))
    return { cubes: dotted, aim: gripOf(dotted) };
  const filling = fits.filter((place) => among(place.cubes)(aim));
  return { cubes: snapped(cubes, aim, filling) ?? dotted ?? settled(cubes, aim, pile), aim };
}

/** The empty cube that a ray leaves as it meets a face. */
function cubeBefore(spot: Vector3, ray: Ray, pile: Cube[]): Cube {
  const around = pile.length ? pile.map((cube) => new Vector3(...cube)) : [new Vector3()];
  const reach = new Box3().setFromPoints(around).expandByScalar(LEASH);
  const inside = spot.clone().addScaledVector(ray.direction, -0.001);
  return reach.clampPoint(inside, inside).round().toArray();
}

/** A dot behind the pile does not pull: the pointer has to be on it. */
function nearestDot(ray: Ray, fits: Piece[], pile: Cube[]): Cube[] | undefined {
  const isHidden = (dot: Vector3) =>
    hit(new Ray(dot, ray.origin.clone().sub(dot).normalize()), pile);
  const near = fits.flatMap(({ cubes }) => {
    const dot = dotOf(cubes);
    const distance = ray.distanceToPoint(dot);
    const miss = distance / (distance <= PULL && isHidden(dot) ? ON : PULL);
    return miss <= 1 ? [{ cubes, miss }] : [];
  });
  return least(near, ({ miss }) => miss)?.cubes;
}
