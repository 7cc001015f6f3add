// Works the page's own code for the hand and for falls, with no browser. JSON in, and JSON out.

import { createRequire } from "node:module";
import { json } from "node:stream/consumers";

const frontend = new URL("../../frontend/", import.meta.url);
const { runnerImport } = await import(createRequire(frontend).resolve("vite"));
const load = async (name) =>
  (await runnerImport(`./src/pileup/${name}.ts`, { root: frontend.pathname })).module;
const { keyOf, written } = await load("cubes");

const above = (x, y, z) => (cube) => cube[0] === x && cube[1] === y && cube[2] > z;

/** The turns that come up by pointing, by the arrow keys and by stepping, from one camera. */
async function reach(cases) {
  const { around, gripOf, nudged, poseOf, settled, snapped, tucked, turned, turnedAlike } =
    await load("hand/placing");
  const { dotOf, pointedAt } = await load("table/pointing");
  const { Ray, Vector3 } = await import(
    new URL("node_modules/three/build/three.module.js", frontend)
  );
  const closure = (start, key, next, wanted) => {
    const seen = new Map([[key(start), start]]);
    for (const one of seen.values()) {
      if (wanted?.every((goal) => seen.has(goal))) break;
      for (const other of next(one)) if (!seen.has(key(other))) seen.set(key(other), other);
    }
    return [...seen.values()];
  };
  return cases.map(({ scene, name, shape, places }) => {
    const pile = scene.pile.flatMap(({ cubes }) => cubes);
    const eye = new Vector3(...pile[0]).add(new Vector3(9, -16, 14));
    const rayTo = (point) => new Ray(eye, point.sub(eye).normalize());
    const buttons = scene.flat ? ["spin", "flip"] : ["spin", "tip", "roll"];
    const isNear = (cubes) => {
      const [x, y] = gripOf(cubes);
      return pile.some((cube) => Math.abs(cube[0] - x) < 5 && Math.abs(cube[1] - y) < 5);
    };
    const [pointer, keys] = [[], []];
    for (const pose of closure(shape, poseOf, (cubes) =>
      buttons.map((how) => turned(cubes, how, [0, 1, 0])),
    )) {
      const fits = turnedAlike(places, pose);
      if (!fits.length) continue;
      const start = settled(pose, pile[0], pile);
      for (const { cubes } of fits)
        pointer.push(pointedAt(rayTo(dotOf(cubes)), start, fits, pile).cubes);
      const arrows = [
        [1, 0, 0],
        [-1, 0, 0],
        [0, 1, 0],
        [0, -1, 0],
      ];
      const presses = (cubes) => [
        tucked(cubes, pile),
        ...arrows.map((step) => nudged(cubes, step, pile, fits)),
      ];
      const wanted = fits.map(({ cubes }) => keyOf(cubes));
      keys.push(...closure(start, keyOf, (cubes) => presses(cubes).filter(isNear), wanted));
    }
    // A tap from above on each square that a place rests on, with the piece turned another way.
    const taps = places.flatMap(({ cubes, faces }) =>
      faces
        .filter(([x, y, z, points]) => points === 1 && !pile.some(above(x, y, z)))
        .map(([x, y, z]) => {
          const down = new Ray(new Vector3(x + 0.3, y + 0.3, 99), new Vector3(0, 0, -1));
          const { aim } = pointedAt(down, shape, turnedAlike(places, shape), pile);
          return { tapped: [x, y, z + 0.5], turned: snapped(cubes, aim, places) };
        }),
    );
    const turns = (all) => all.map((cubes) => written({ name, cubes }, scene.origin));
    const steps = around(pile[0], places);
    return { pointer: turns(pointer), keys: turns(keys), steps: turns(steps), taps };
  });
}

/** For each scene, how far each piece that was let go has moved at the end. */
async function fall(scenes) {
  const { Fall } = await load("table/fall");
  return scenes.map(({ pile, fallen }) => {
    const fall = new Fall(pile, fallen);
    while (!fall.isOver) fall.step();
    const ends = [...fall.pieces].map(([name, { body, start }]) => [
      name,
      { moved: body.position.distanceTo(start), height: body.position.z },
    ]);
    return Object.fromEntries(ends);
  });
}

console.log(JSON.stringify(await { reach, fall }[process.argv[2]](await json(process.stdin))));
