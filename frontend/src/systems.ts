import { lazily } from "./shell/Page";

/** Each system has a folder, which loads when first visited and routes all under its path. */
export const SYSTEMS = [
  {
    name: "tents",
    title: "Tents",
    pitch: "A logic puzzle for one. Pitch a tent beside each tree, with hints that explain.",
    Pages: lazily(() => import("./tents/Pages")),
  },
  {
    name: "harvest",
    title: "Harvest",
    pitch: "A pentomino game for two or more. Plant coins where only your shape can reach.",
    Pages: lazily(() => import("./harvest/Pages")),
  },
  {
    name: "pileup",
    title: "Pile Up",
    pitch: "A stacking game in 3D. Touch as many faces as you can, and keep the pile standing.",
    Pages: lazily(() => import("./pileup/Pages")),
  },
];
