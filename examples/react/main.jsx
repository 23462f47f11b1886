import "plyground/element";
import { StrictMode, useState } from "react";
import { createRoot } from "react-dom/client";

function App() {
  const [last, setLast] = useState();
  return (
    <main>
      {/* React 19 listens to a custom element's `move` event through `onmove`. */}
      <ply-ground variant="tictactoe" level="3" autostart onmove={(e) => setLast(e.detail)} />
      <p id="last-move">{last ? `${last.by}: ${last.move}` : "No move yet."}</p>
    </main>
  );
}

createRoot(document.getElementById("root")).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
