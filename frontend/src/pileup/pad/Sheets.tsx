import type { Tally } from "./ScorePad";

export function Totals({ tally: { players, totals, possible, winners } }: { tally: Tally }) {
  const stressed = winners ?? [possible[0]?.seat];
  return (
    <dl class="totals">
      {players.map((name, seat) => (
        <div key={seat} class={stressed.includes(seat) ? "card stressed" : "card"}>
          <dt>{name}</dt>
          <dd>{totals[seat]}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Every game so far, the latest first. */
export function Sheets({ tally: { players, sheets, games } }: { tally: Tally }) {
  const shown = sheets.map(({ openers: [starter = 0], lines, ending, toppler, scores }, game) => (
    <section key={game} class="card">
      <div class="row spread">
        <h2>{games > 1 ? `Game ${game + 1}` : "Turns"}</h2>
        <span class="muted">{players[starter]} starts</span>
      </div>
      {lines.length > 0 && (
        <table>
          <thead>
            <tr>
              {["Turn", "Player", "Under", "Side", "Points"].map((title) => (
                <th key={title}>{title}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {lines.map(({ turn, seat, underneath, side, points }) => (
              <tr key={turn}>
                <td>{turn}</td>
                <td>{players[seat]}</td>
                <td>{underneath}</td>
                <td>{side}</td>
                <td>{points}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {toppler !== null && (
        <p class="note bad">
          {players[toppler]} brought the pile down, and gets nothing from this game.
        </p>
      )}
      {ending === "stuck" && <p class="note">No piece could be played.</p>}
      <p class="muted">{players.map((name, seat) => `${name} ${scores[seat]}`).join(" · ")}</p>
    </section>
  ));
  return <div class="panel">{shown.reverse()}</div>;
}
