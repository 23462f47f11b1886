// Runs in the page: boards without the element or the engine, which log what they are asked to do.

import {
  boardMessages,
  boardStyles,
  createBoard,
  playMoveSound,
  playSound,
} from "../../www/src/board/index.ts";

document.adoptedStyleSheets = [boardStyles.styleSheet];

const log = { played: [], said: [], frames: 0, waiting: new Set() };

// Keeps `log.waiting`, the frames that the board has asked for.
const { requestAnimationFrame: nextFrame, cancelAnimationFrame: dropFrame } = globalThis;
globalThis.requestAnimationFrame = (draw) => {
  const id = nextFrame(() => log.waiting.delete(id) && draw());
  log.waiting.add(id);
  return id;
};
globalThis.cancelAnimationFrame = (id) => log.waiting.delete(id) && dropFrame(id);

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

Object.assign(globalThis, { log, nextFrame, playMoveSound, playSound, boards, board: boards[0] });
