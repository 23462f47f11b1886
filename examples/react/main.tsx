import "plyground/element";
import type { Opponent, PlyGroundElement } from "plyground/element";
import { StrictMode, useRef, useState } from "react";
import { createRoot } from "react-dom/client";

// Outside the component, or in useCallback: a new function would be asked for its move again.
const firstFreeCell: Opponent = async (game) => game.legalMoves()[0].name;

function App() {
  const board = useRef<PlyGroundElement>(null);
  const [last, setLast] = useState("No move yet.");
  const [easy, setEasy] = useState(false);
  return (
    <main>
      {/* React 19 listens to a custom element's `move` event through `onmove`. */}
      <ply-ground
        ref={board}
        variant="tictactoe"
        level={3}
        autostart
        opponent={easy ? firstFreeCell : null}
        onmove={({ detail }) => setLast(`${detail.by}: ${detail.move}`)}
      />
      <p id="last-move">{last}</p>
      <label>
        <input type="checkbox" onChange={({ target }) => setEasy(target.checked)} /> Play my bot
      </label>
      <button type="button" onClick={() => board.current?.hint()}>
        Help me
      </button>
    </main>
  );
}

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
