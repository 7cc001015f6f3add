import { useLocation } from "preact-iso";
import { NotFound } from "../../shell/Page";
import { drawingIn, HOME } from "./boards";
import { Challenge } from "./Challenge";
import { Editor } from "./Editor";
import { OpenAnywhere } from "./exchange";
import { Play } from "./Play";
import { Shelf } from "./Shelf";
import "./solitaire.css";

export function Solitaire() {
  const { path, query } = useLocation();
  const [drawing, piece] = [drawingIn(query.board), query.piece ?? "L"];
  const pages = new Map([
    ["", <Shelf key="shelf" />],
    ["/play", <Play key={drawing} {...{ drawing, piece }} />],
    ["/editor", <Editor key="editor" given={drawing} piece={query.piece} />],
    ["/challenge", <Challenge key="challenge" />],
  ]);
  return (
    <>
      {pages.get(path.slice(HOME.length)) ?? <NotFound />}
      <OpenAnywhere />
    </>
  );
}
