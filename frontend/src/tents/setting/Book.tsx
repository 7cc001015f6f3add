import { api, ask, type Schemas } from "../../shell/api";
import { Button, Maker } from "../../shell/controls";
import { Choice, Count, Sides } from "../../shell/fields";
import { Complaint, useTitle } from "../../shell/Page";
import { useTask } from "../../shell/requests";
import { download } from "../../shell/sharing";
import { useStored } from "../../shell/stored";
import { GRADE_OPTIONS, SIDES } from "../NewPuzzle";

type Order = Schemas["Book"];
type Section = Schemas["Section"];

const SECTION: Section = { width: 8, height: 8, grade: "easy", count: 12 };
const USUAL: Order = { title: "Tents", subtitle: "", paper: "a4", sections: [SECTION] };
const PAPERS = [
  ["a4", "A4"],
  ["letter", "Letter"],
] as const;
const PER_PAGE = [
  [0, "Auto"],
  [1, "1"],
  [2, "2"],
  [4, "4"],
  [6, "6"],
] as const;

export function Book() {
  useTitle("Tents book");
  const [book, setBook] = useStored("tents/book", USUAL);
  const task = useTask();
  const { sections } = book;
  const change = (part: Partial<Order>) => setBook({ ...book, ...part });
  const make = () =>
    task.run(
      (signal) => ask(api.POST("/api/tents/books", { body: book, parseAs: "blob", signal })),
      (pdf) => download("tents.pdf", pdf),
    );
  const line = (name: "title" | "subtitle", label: string) => (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        maxLength={200}
        value={book[name]}
        onInput={(event) => change({ [name]: event.currentTarget.value })}
      />
    </label>
  );
  return (
    <div class="page narrow">
      <section class="card">
        <h1>Make a book</h1>
        <p class="muted">
          A PDF of up to 200 new puzzles, with a cover, the rules, and the solutions at the back.
        </p>
        <div class="row">
          {line("title", "Title")}
          {line("subtitle", "Subtitle")}
        </div>
        <div class="columns">
          <div class="field">
            <span>Paper</span>
            <Choice
              label="Paper"
              options={PAPERS}
              value={book.paper}
              onChange={(paper) => change({ paper })}
            />
          </div>
          <div class="field">
            <span>Puzzles to a page</span>
            <Choice
              label="Puzzles to a page"
              options={PER_PAGE}
              value={book.per_page ?? 0}
              onChange={(count) => change({ per_page: count || null })}
            />
          </div>
        </div>
      </section>
      {sections.map((section, at) => {
        const set = (part: Partial<Section>) =>
          change({ sections: sections.with(at, { ...section, ...part }) });
        return (
          <section key={at} class="card">
            <div class="row spread">
              <h2>Section {at + 1}</h2>
              {sections.length > 1 && (
                <Button
                  label={`Remove section ${at + 1}`}
                  icon="close"
                  bare
                  class="quiet"
                  onClick={() => change({ sections: sections.toSpliced(at, 1) })}
                />
              )}
            </div>
            <Choice
              label="Grade"
              options={GRADE_OPTIONS}
              value={section.grade}
              onChange={(grade) => set({ grade })}
            />
            <div class="row">
              <Count
                label="Puzzles"
                min={1}
                max={200}
                value={section.count}
                onChange={(count) => set({ count })}
              />
              <Sides {...section} {...SIDES} onChange={set} />
            </div>
          </section>
        );
      })}
      <div class="card">
        <div class="row even">
          <Button
            label="Add a section"
            icon="plus"
            disabled={sections.length >= 12}
            onClick={() => change({ sections: [...sections, sections.at(-1) ?? SECTION] })}
          />
          <Maker label="Make PDF" icon="download" task={task} onClick={make} />
        </div>
        <Complaint error={task.error} />
      </div>
    </div>
  );
}
