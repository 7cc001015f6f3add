import { useLocation } from "preact-iso";
import { api, ask, type Schemas } from "../shell/api";
import { Maker } from "../shell/controls";
import { Choice, Sides } from "../shell/fields";
import { Complaint } from "../shell/Page";
import { useTask } from "../shell/requests";
import { useStored } from "../shell/stored";
import { titled } from "../shell/words";
import { GRADES, linkTo } from "./marks";

type Order = Schemas["NewPuzzle"];
export const GRADE_OPTIONS = GRADES.map((grade) => [grade, titled(grade)] as const);
/** The sides that a new puzzle may have. */
export const SIDES = { min: 4, max: 100 };
const SIZES = [6, 8, 10, 15, 20, 30].map((side) => [side, side] as const);

function Make({ order, label }: { order: Order; label: string }) {
  const { route } = useLocation();
  const task = useTask();
  const make = () =>
    task.run(
      (signal) => ask(api.POST("/api/tents/puzzles", { body: order, signal })),
      (made) => route(linkTo(made)),
    );
  return (
    <>
      <div class="row even">
        <Maker {...{ label, task }} onClick={make} />
      </div>
      <Complaint error={task.error} />
    </>
  );
}

export function Another({ puzzle: { rows, columns, grade } }: { puzzle: Schemas["Puzzle"] }) {
  const [width, height] = [Math.max(4, columns.length), Math.max(4, rows.length)];
  return <Make label="Another like it" order={{ width, height, grade: grade ?? "easy" }} />;
}

export function NewPuzzle() {
  const [order, setOrder] = useStored<Order>("tents/order", { width: 8, height: 8, grade: "easy" });
  const change = (part: Partial<Order>) => setOrder({ ...order, ...part });
  const side = order.width === order.height ? order.width : 0;
  return (
    <section class="card">
      <h2>New puzzle</h2>
      <Choice
        label="Grade"
        options={GRADE_OPTIONS}
        value={order.grade}
        onChange={(grade) => change({ grade })}
      />
      <Choice
        label="Size"
        options={SIZES}
        value={side}
        onChange={(to) => change({ width: to, height: to })}
      />
      <div class="row">
        <Sides {...order} {...SIDES} onChange={change} />
      </div>
      <Make label="Play" order={order} />
    </section>
  );
}
