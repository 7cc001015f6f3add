import { useLayoutEffect } from "preact/hooks";

export type Given = string | File;

const FILE_BYTES = 750_000; // What fits in a request once it is in Base64.

/** As a request carries it. The server decodes a file's bytes, whichever editor saved them. */
export async function bodyOf(given: Given): Promise<{ text: string; file?: string }> {
  if (typeof given === "string") return { text: given };
  if (given.size > FILE_BYTES) throw new Error("The file is larger than the limit of 750 kB.");
  const bytes = new Uint8Array(await given.arrayBuffer());
  return { text: "", file: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}

/** Marks a drag that began on the page: a slip of the mouse on a link is not a puzzle. */
const OWN = "application/x-gridwright";

/** Takes what is pasted or dropped anywhere on the page, except text that goes into a field. */
export function useGiven(take?: (given: Given, files: File[]) => void): void {
  useLayoutEffect(() => {
    if (!take) return;
    const offer = (event: Event, data: DataTransfer | null) => {
      const given = data?.files[0] ?? data?.getData("text");
      const isTyping = (event.target as Element).matches("input, textarea");
      if (!given || (isTyping && typeof given === "string")) return;
      event.preventDefault();
      if (!data?.types.includes(OWN)) take(given, [...(data?.files ?? [])]);
    };
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("paste", (event) => offer(event, event.clipboardData), { signal });
    addEventListener("drop", (event) => offer(event, event.dataTransfer), { signal });
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    addEventListener("dragstart", (event) => event.dataTransfer?.setData(OWN, "1"), { signal });
    return () => listening.abort();
  });
}
