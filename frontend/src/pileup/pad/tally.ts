import { api, ask, type Schemas } from "../../shell/api";

export type Pad = Schemas["PileUpPad"];
export type Entry = Pad["entries"][number];
export type Count = Schemas["PileUpCount"];
export type Tally = Schemas["PileUpTally"];
export type Sheet = Schemas["PileUpSheet"];

export const tallyOf = (body: Pad, signal: AbortSignal) =>
  ask(api.POST("/api/pileup/pad", { body, signal }));
