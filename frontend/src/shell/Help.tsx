/** How to work a page, for those who look. */
export function Help({
  title = "Controls",
  rows,
}: {
  title?: string;
  rows: Record<string, string>;
}) {
  return (
    <details class="help">
      <summary>{title}</summary>
      <dl>
        {Object.entries(rows).map(([topic, text]) => [
          <dt key={topic}>{topic}</dt>,
          <dd key={text}>{text}</dd>,
        ])}
      </dl>
    </details>
  );
}
