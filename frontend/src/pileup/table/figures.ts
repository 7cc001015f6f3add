/** What stands on the table, as three.js objects. */

import {
  BoxGeometry,
  BufferGeometry,
  DoubleSide,
  Float32BufferAttribute,
  GreaterDepth,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  type Object3D,
  PlaneGeometry,
  ShadowMaterial,
  Sprite,
  SpriteMaterial,
  type Texture,
  Vector3,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import type { Player } from "../../tables/view";
import { COLOURS } from "../colours";
import { type Cube, type Face, type Ghost, middleOf, minus, type Piece } from "../cubes";
import { edgesOf, surfaceOf } from "../surfaces";
import { dotOf } from "./pointing";
import { badgeOf, clothOf, skinOf, tileOf } from "./textures";

const CLOTH = 31;
/** What is clear is drawn in this order. */
const ORDER = { cloth: -2, shadow: -1, dots: 1, ghost: 2, lines: 3, faces: 4, badges: 5 };

export function tabletop([x, y]: Cube): Group {
  const square = new PlaneGeometry(CLOTH, CLOTH).translate(x, y, -0.5);
  const clear = { transparent: true, depthWrite: false };
  const cloth = new Mesh(square, new MeshBasicMaterial({ ...clothOf(CLOTH), ...clear }));
  const shadow = new Mesh(square, new ShadowMaterial({ opacity: 0.2, ...clear }));
  shadow.receiveShadow = true;
  return new Group().add(ordered(cloth, ORDER.cloth), ordered(shadow, ORDER.shadow));
}

/** A piece of the pile. Its `shade` sets it off from its player's other pieces. */
export function solid(cubes: Cube[], player: Player, shade: number): Mesh {
  const material = new MeshLambertMaterial({ map: skinOf(player) });
  material.color.setScalar(shade);
  const mesh = new Mesh(skinned(cubes), material);
  mesh.castShadow = mesh.receiveShadow = true;
  return mesh;
}

/** A piece's edges as rods. With `through`, they show faintly where the pile hides them. */
export function outline(cubes: Cube[], color: string, width: number, through = false): Group {
  const edges = new Map(
    surfaceOf(cubes)
      .flatMap(edgesOf)
      .map((ends) => [String(middleOf(ends)), ends]),
  );
  const rods = mergeGeometries(
    [...edges.values()].map(([from, to]) => {
      const sides = minus(from, to).map((length) => Math.abs(length) + width);
      return new BoxGeometry(...sides).translate(...middleOf([from, to]));
    }),
  );
  const lines = (look: object) => {
    const material = new MeshBasicMaterial({
      color,
      transparent: true,
      depthWrite: false,
      ...look,
    });
    return ordered(new Mesh(rods, material), ORDER.lines);
  };
  const group = new Group().add(lines({}));
  return through ? group.add(lines({ depthFunc: GreaterDepth, opacity: 0.22 })) : group;
}

/** The piece in hand, or a suggested one, with whatever the rules have said of it. */
export function phantom(cubes: Cube[], colour: string, edge: string, said?: Ghost): Group {
  const body = solid(cubes, { colour, name: "", ink: "", mark: "" }, 1.15);
  Object.assign(body.material, { transparent: true, opacity: 0.7 });
  const group = new Group().add(ordered(body, ORDER.ghost), outline(cubes, edge, 0.075, true));
  for (const face of said?.faces ?? []) group.add(...scoring(face));
  for (const cube of said?.faults ?? [])
    group.add(badge(new Vector3(...cube), badgeOf("×", COLOURS.refused, "white"), 0.36));
  return group;
}

/** A dot for each place. Those behind the pile show through, smaller and fainter. */
export function dots(places: Piece[]): Group {
  const group = new Group();
  const map = badgeOf("", COLOURS.allowed, "white");
  for (const { cubes } of places) {
    const at = dotOf(cubes).add(new Vector3(0, 0, 0.12));
    const [seen, hidden] = [badge(at, map, 0.3), badge(at, map, 0.2)];
    seen.material.depthTest = true;
    hidden.material.opacity = 0.45;
    group.add(ordered(hidden, ORDER.dots), ordered(seen, ORDER.dots));
  }
  return group;
}

/** Frees what the graphics card holds for an object, but not the textures, which are shared. */
export function discard(object: Object3D): void {
  object.removeFromParent();
  object.traverse((part) => {
    if (part instanceof Mesh) part.geometry.dispose();
  });
}

function scoring([x, y, z, points]: Face): Object3D[] {
  const middle = new Vector3(x, y, z);
  const look = { transparent: true, opacity: 0.6, depthTest: false, forceSinglePass: true };
  const material = new MeshBasicMaterial({ color: COLOURS.scoring, side: DoubleSide, ...look });
  const out = middle.clone().round().sub(middle);
  const patch = new Mesh(new PlaneGeometry(0.84, 0.84).lookAt(out).translate(x, y, z), material);
  const sign = badgeOf(String(points), COLOURS.scoring, COLOURS.ink);
  return [ordered(patch, ORDER.faces), badge(middle, sign, 0.4)];
}

function badge(at: Vector3, map: Texture, size: number): Sprite {
  const sprite = new Sprite(new SpriteMaterial({ map, depthTest: false, depthWrite: false }));
  sprite.position.copy(at);
  sprite.scale.setScalar(size);
  return ordered(sprite, ORDER.badges);
}

function ordered<T extends Object3D>(object: T, order: number): T {
  object.renderOrder = order;
  return object;
}

/** A piece's surface, with each square on the tile of the skin that has its edges. */
function skinned(cubes: Cube[]): BufferGeometry {
  const squares = surfaceOf(cubes);
  const points = squares.flatMap(({ corners }) => corners.flat());
  const normals = squares.flatMap(({ corners, out }) => corners.flatMap(() => out));
  const tiles = squares.flatMap(({ edges: [bottom, right, top, left] }) => {
    const [u, v] = [tileOf(left, right), tileOf(bottom, top)];
    return [u, v, u + 1, v, u + 1, v + 1, u, v + 1].map((tile) => tile / 4);
  });
  return new BufferGeometry()
    .setAttribute("position", new Float32BufferAttribute(points, 3))
    .setAttribute("normal", new Float32BufferAttribute(normals, 3))
    .setAttribute("uv", new Float32BufferAttribute(tiles, 2))
    .setIndex(squares.flatMap((_, at) => [0, 1, 2, 0, 2, 3].map((corner) => 4 * at + corner)));
}
