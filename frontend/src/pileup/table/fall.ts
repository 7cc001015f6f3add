/** A fall, for show. The rules have said which pieces tip, and only those are let go. */

import { Body, Box, Plane, Vec3, World } from "cannon-es";
import { among, type Cube, middleOf, minus, type Piece, plus } from "../cubes";

const STEP = 1 / 60;
const MOST_STEPS = 300;
/** A little narrow, as the rules' supports are, so that a knife-edge balance falls. */
const CUBE = new Vec3(0.45, 0.45, 0.499);
/** Friction may hold what the rules let fall. A piece that is still there gets a shove. */
const [PATIENCE, FAR_ENOUGH] = [30, 0.8];

export class Fall {
  /** For each piece that tips: its body, and where that began. */
  readonly pieces = new Map<string, { body: Body; start: Vec3 }>();
  private steps = 0;
  private readonly world = new World({ gravity: new Vec3(0, 0, -32), allowSleep: true });
  private readonly lean: Vec3;

  constructor(pile: Piece[], fallen: string[]) {
    Object.assign(this.world.defaultContactMaterial, { friction: 0.02, restitution: 0.15 });
    this.world.addBody(new Body({ shape: new Plane(), position: new Vec3(0, 0, -0.5) }));
    for (const { name, cubes } of pile) {
      const middle = middleOf(cubes);
      const tips = fallen.includes(name);
      const body = new Body({ mass: +tips, position: new Vec3(...middle), sleepTimeLimit: 0.3 });
      for (const cube of cubes) body.addShape(new Box(CUBE), new Vec3(...minus(cube, middle)));
      Object.assign(body, { sleepSpeedLimit: 0.4, linearDamping: 0.2, angularDamping: 0.3 });
      this.world.addBody(body);
      if (tips) this.pieces.set(name, { body, start: body.position.clone() });
    }
    this.lean = leanOf(pile, fallen);
  }

  get seconds(): number {
    return this.steps * STEP;
  }

  get isOver(): boolean {
    const isAsleep = [...this.pieces.values()].every(
      ({ body }) => body.sleepState === Body.SLEEPING,
    );
    return this.steps >= MOST_STEPS || (isAsleep && this.hasMoved);
  }

  /** Where every cube is now. */
  get cubes(): Cube[] {
    return this.world.bodies
      .slice(1)
      .flatMap((body) =>
        body.shapeOffsets.map((offset) => body.pointToWorldFrame(offset).toArray()),
      );
  }

  private get hasMoved(): boolean {
    const all = [...this.pieces.values()];
    return all.some(({ body, start }) => body.position.distanceTo(start) > FAR_ENOUGH);
  }

  step(): void {
    if (this.steps % PATIENCE === 0 && !this.hasMoved) {
      const shove = this.lean.scale(0.4 + (1.5 * this.steps) / PATIENCE);
      for (const { body } of this.pieces.values()) {
        body.wakeUp();
        body.applyImpulse(shove, new Vec3(0, 0, 1));
      }
    }
    this.world.step(STEP);
    this.steps++;
  }
}

/** The way from what the tipping pieces rest on to their weight. */
function leanOf(pile: Piece[], fallen: string[]): Vec3 {
  const cubesOf = (tips: boolean) =>
    pile.filter(({ name }) => fallen.includes(name) === tips).flatMap(({ cubes }) => cubes);
  const [tipping, stays] = [cubesOf(true), among(cubesOf(false))];
  const feet = tipping.filter((cube: Cube) => cube[2] === 0 || stays(plus(cube, [0, 0, -1])));
  const [x, y] = minus(middleOf(tipping), middleOf(feet));
  return new Vec3(x, y, 0).unit();
}
