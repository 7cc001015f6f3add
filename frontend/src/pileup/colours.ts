/** Marks on the table. They lie on the pieces, so they are the same in both themes. */
export const COLOURS = {
  allowed: "#1fa84f",
  refused: "#e0303b",
  waiting: "#8a948c",
  scoring: "#ffe14d",
  suggested: "#a05cff",
  last: "#fff3b0",
  ink: "#26312b",
};
