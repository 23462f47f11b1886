export { createBoard, type LiveBoard } from "./board.ts";
export { squareName } from "./geometry.ts";
export { boardMessages } from "./messages.ts";
export { paintPicture, paintPiece, picture, piece } from "./picture.ts";
export { playMoveSound, playSound, type Sound } from "./sound.ts";
export type { BoardOptions } from "./state.ts";
export { boardStyles } from "./styles.ts";
export type { BoardView, Label, Picture } from "./view.ts";
