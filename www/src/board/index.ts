export { createBoard, type LiveBoard } from "./board.ts";
export { picture, piece } from "./directives.ts";
export { squareName } from "./geometry.ts";
export { boardMessages } from "./messages.ts";
export { paintPicture } from "./picture.ts";
export { playMoveSound, playSound, type Sound } from "./sound.ts";
export type { BoardOptions } from "./state.ts";
export { boardStyles } from "./styles.ts";
export type { BoardView, Label, Picture } from "./view.ts";
