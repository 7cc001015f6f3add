import {
  AmbientLight,
  DirectionalLight,
  Group,
  type Object3D,
  Vector3,
  WebGLRenderer,
  Scene as World,
} from "three";
import type { Player } from "../../tables/view";
import { COLOURS } from "../colours";
import { type Ghost, keyOf, type Scene } from "../cubes";
import type { Hand } from "../hand/useHand";
import { discard, dots, outline, phantom, solid, tabletop } from "./figures";
import { listen } from "./gestures";
import { Viewpoint } from "./Viewpoint";

/** A player's pieces take these in turn. */
const SHADES = [1, 0.62, 1.4];
const PLAIN = { name: "", ink: "white", mark: "" };

/** Called for each frame with the seconds since it began, until it returns false. */
type Motion = (seconds: number) => boolean;

const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The 3D table. It draws a frame only when something has changed. */
export class Table {
  readonly view: Viewpoint;
  private readonly renderer: WebGLRenderer;
  private readonly world = new World();
  private readonly sun = new DirectionalLight("white", 1.75);
  private readonly cloth = tabletop();
  private readonly layers = new Map<string, { key: string; object: Object3D }>();
  private readonly motions = new Map<string, { motion: Motion; since: number }>();
  private readonly resizing = new ResizeObserver(() => this.resize());
  private pieces?: number;
  private frame = 0;

  /** Throws if the browser has no WebGL. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    handNow: () => Hand | undefined,
  ) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true });
    this.renderer.shadowMap.enabled = this.sun.castShadow = true;
    this.sun.shadow.mapSize.setScalar(1024);
    Object.assign(this.sun.shadow, { normalBias: 0.04, radius: 2.5, intensity: 0.75 });
    this.world.add(new AmbientLight("white", 1.7), this.sun, this.sun.target, this.cloth);
    this.view = new Viewpoint(canvas);
    this.view.controls.addEventListener("change", () => this.redraw());
    canvas.addEventListener("webglcontextrestored", () => this.redraw());
    listen(canvas, this.view, handNow);
    this.resizing.observe(canvas);
  }

  close(): void {
    cancelAnimationFrame(this.frame);
    this.frame = -1;
    this.resizing.disconnect();
    this.view.controls.dispose();
    this.renderer.dispose();
    this.renderer.forceContextLoss(); // A browser allows only a few at once.
  }

  /** `owners` has the player of each piece. */
  showPile({ pile, fallen }: Scene, owners: Player[]): void {
    this.show("pile", JSON.stringify([pile, fallen, owners]), () => {
      const solids = pile.map(({ name, cubes }, at) => {
        const owner = owners[at] as Player;
        const earlier = owners.slice(0, at).filter(({ mark }) => mark === owner.mark).length;
        const piece = solid(cubes, owner, SHADES[earlier % SHADES.length] as number);
        if (fallen.includes(name)) piece.add(outline(cubes, COLOURS.refused, 0.09));
        else if (at === pile.length - 1) piece.add(outline(cubes, COLOURS.last, 0.1));
        return Object.assign(piece, { name });
      });
      const [isFirstLook, isNextTurn] = [
        this.pieces === undefined,
        this.pieces === pile.length - 1,
      ];
      this.pieces = pile.length;
      this.motions.clear();
      const approach = this.view.approach(pile.flatMap(({ cubes }) => cubes));
      if (isFirstLook) approach(1);
      else this.ease("camera", 0.5, approach);
      const last = solids.at(-1);
      if (fallen.length) this.topple({ pile, fallen }, solids);
      else if (last && isNextTurn)
        this.ease("pile", 0.3, (share) => last.position.setZ(0.8 - 0.8 * share));
      return solids;
    });
  }

  showHand({ piece, ghost, fits, isRefused }: Hand, player?: Player): void {
    const edge = isRefused ? COLOURS.refused : ghost ? COLOURS.allowed : COLOURS.waiting;
    const body = isRefused || !player ? { ...PLAIN, colour: COLOURS.waiting } : player;
    this.show("hand", JSON.stringify([piece, edge, ghost?.verdict]), () =>
      piece ? [phantom(piece.cubes, { body, edge }, ghost)] : [],
    );
    this.show("dots", fits.map(({ cubes }) => keyOf(cubes)).join(), () => [dots(fits)]);
  }

  showSuggestion(ghost?: Ghost): void {
    const look = { body: { ...PLAIN, colour: COLOURS.suggested }, edge: COLOURS.suggested };
    this.show("suggestion", JSON.stringify(ghost ?? ""), () =>
      ghost ? [phantom(ghost.cubes, look, ghost)] : [],
    );
  }

  /** Builds a layer anew if its key has changed. */
  private show(layer: string, key: string, build: () => Object3D[]): void {
    const old = this.layers.get(layer);
    if (old?.key === key) return;
    if (old) discard(old.object);
    const object = new Group();
    for (const part of build()) object.add(part);
    this.layers.set(layer, { key, object });
    this.world.add(object);
    this.redraw();
  }

  private async topple({ pile, fallen }: Pick<Scene, "pile" | "fallen">, solids: Object3D[]) {
    // Without the physics, which may fail to load, the pieces stay up and are only marked.
    const physics = await import("./fall").catch(() => undefined);
    if (!physics || !solids[0]?.parent?.parent) return;
    const fall = new physics.Fall(pile, fallen);
    this.move("pile", (seconds) => {
      while (!fall.isOver && (isStill() || fall.steps * physics.STEP < seconds - 0.5)) fall.step();
      for (const piece of solids) {
        const { body, start } = fall.pieces.get(piece.name) ?? {};
        if (!body || !start) continue;
        piece.quaternion.fromArray(body.quaternion.toArray());
        piece.position.copy(start).negate().applyQuaternion(piece.quaternion).add(body.position);
      }
      return !fall.isOver;
    });
  }

  private ease(name: string, duration: number, apply: (share: number) => void): void {
    this.move(name, (seconds) => {
      const time = isStill() ? 1 : Math.min(1, seconds / duration);
      apply(time * time * (3 - 2 * time));
      return time < 1;
    });
  }

  private move(name: string, motion: Motion): void {
    this.motions.set(name, { motion, since: performance.now() });
    this.redraw();
  }

  private resize(): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (!width || !height) return;
    this.renderer.setDrawingBufferSize(width, height, Math.min(2, devicePixelRatio));
    this.view.resize(width, height);
    cancelAnimationFrame(this.frame);
    this.draw(); // At once, since resizing has wiped the canvas.
  }

  private redraw(): void {
    this.frame ||= requestAnimationFrame(() => this.draw());
  }

  private draw(): void {
    for (const [name, { motion, since }] of this.motions)
      if (!motion((performance.now() - since) / 1000)) this.motions.delete(name);
    this.light();
    this.renderer.render(this.world, this.view.camera);
    this.frame = 0;
    if (this.motions.size) this.redraw();
  }

  /** The sun stays high over the viewer's left shoulder, so that no side is ever dark. */
  private light(): void {
    const { centre, radius, controls } = this.view;
    const reach = radius + 6;
    const toSun = new Vector3(-0.42, -0.3, 1).setLength(2 * reach);
    toSun.applyAxisAngle(new Vector3(0, 0, 1), controls.getAzimuthalAngle());
    this.sun.target.position.copy(centre);
    this.sun.position.copy(centre).add(toSun);
    const shadowed = { left: -reach, right: reach, bottom: -reach, top: reach, far: 4 * reach };
    Object.assign(this.sun.shadow.camera, shadowed).updateProjectionMatrix();
    this.cloth.position.copy(centre).setZ(0).round();
  }
}
