// Runs in the page: boards without the element or the engine, which log what they are asked to do.

import { boardMessages, boardStyles, createBoard } from "../../www/src/board/index.ts";

document.adoptedStyleSheets = [boardStyles.styleSheet];

const log = { played: [], said: [], frames: 0 };

// Every frame begins by clearing the canvas.
const { clearRect } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.clearRect = function (...box) {
  log.frames++;
  clearRect.apply(this, box);
};

const boards = [...document.querySelectorAll("main > div")].map((container) => {
  container.style.maxWidth = "400px";
  return createBoard(container, {
    onMove: (name) => log.played.push(name),
    announce: (text) => log.said.push(text),
    t: (key, values) => boardMessages[key].replace(/{(\w+)}/g, (_, name) => values[name]),
  });
});
document.body.style.cssText = "color-scheme: light dark; min-height: 3000px";

Object.assign(globalThis, { log, boards, board: boards[0] });
