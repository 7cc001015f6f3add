import type { ComponentChildren } from "preact";
import { Button } from "../controls";
import type { View } from "./view";
import "./board.css";

/** Buttons under a board, once it is large or zoomed. */
export function Zoom({ view, children }: { view: View; children?: ComponentChildren }) {
  return view.isLarge || view.isCropped ? (
    <div class="row zoom">
      <Button label="Zoom out" icon="minus" bare onClick={() => view.zoom(0.8)} />
      <Button label="Zoom in" icon="plus" bare onClick={() => view.zoom(1.25)} />
      <Button label="Show the most" icon="fit" bare onClick={view.fit} />
      {children}
    </div>
  ) : null;
}
