const PATHS = {
  light:
    "M12 8a4 4 0 1 0 .01 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5L19 19M5 19l1.5-1.5M17.5 6.5L19 5",
  dark: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  undo: "M8 5L3 10l5 5M3 10h12a5 5 0 0 1 0 10h-4",
  redo: "M16 5l5 5-5 5M21 10H9a5 5 0 0 0 0 10h4",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 4.5-3 6.5z",
  close: "M6 6l12 12M18 6L6 18",
  tick: "M4 13l5 5L20 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  move: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  first: "M6 5v14M18 5l-7 7 7 7",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  download: "M12 3v12M8 11l4 4 4-4M5 20h14",
  restart: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  steps: "M4 19h5v-5h5V9h6V4",
  people: "M9 4a3.5 3.5 0 1 0 .01 0M2 20c0-8 14-8 14 0M16 4.5a3.5 3.5 0 0 1 0 6M19 15c2 1 3 3 3 5",
  rescue: "M6 21V4h12l-3 4 3 4H6",
  flip: "M12 3v18M8 7l-5 10h5zM16 7l5 10h-5z",
  spin: "M12 3v8M12 17v4M7 8.5C4 9.3 2.5 10.5 2.5 12c0 2.2 4.2 4 9.5 4s9.5-1.8 9.5-4c0-1.5-1.5-2.7-4.5-3.5M19.5 6l-3 2.4 1.5 3.2",
  tip: "M3 12h8M17 12h4M8.5 17c.8 3 2 4.5 3.5 4.5 2.2 0 4-4.2 4-9.5s-1.8-9.5-4-9.5c-1.5 0-2.7 1.5-3.5 4.5M6 4.5l2.4 3L11.6 6",
  roll: "M20 4v5h-5M19.5 9a8 8 0 1 0 .5 4M12 12h.01",
  tuck: "M3 7h11v4H3zM20 4v9a5 5 0 0 1-5 5H6M9 15l-3 3 3 3",
  orbit:
    "M9 5h6v6H9zM5 10.5c-1.6.9-2.5 1.9-2.5 3C2.5 16 6.5 18 13 18M19 10.5c1.6.9 2.5 1.9 2.5 3 0 1.5-1.5 2.8-4 3.6M10.5 15l3 3-3 3",
  turn: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13",
  search: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L21 21",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
