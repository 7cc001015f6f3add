import { Count } from "../shell/controls";

export interface Size {
  width: number;
  height: number;
}

export function Sides(
  props: Size & { min?: number; max?: number; onChange: (size: Size) => void },
) {
  const { width, height, min = 1, max = 64, onChange } = props;
  return (
    <>
      <Count
        label="Width"
        {...{ min, max }}
        value={width}
        onChange={(to) => onChange({ width: to, height })}
      />
      <Count
        label="Height"
        {...{ min, max }}
        value={height}
        onChange={(to) => onChange({ width, height: to })}
      />
    </>
  );
}
