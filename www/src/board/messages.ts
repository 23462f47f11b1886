export const boardMessages = {
  "board.name": "Board, {width} by {height}",
  "board.empty": "empty",
  "board.pen.x": "X",
  "board.pen.o": "O",
  "board.wood.x": "black",
  "board.wood.o": "white",
  "board.lava.b": "dark",
  "board.lava.w": "light",
  "board.last": "last move",
  "board.line": "winning line",
  "board.threat": "winning cell",
  "board.hint": "hint",
  "board.movable": "can jump",
  "board.liftable": "can be lifted",
  "board.landing": "jump here to capture {captures}",
  "board.picked": "{square} picked. It can jump to {landings}.",
  "board.confirm": "Tap {square} again",
  "board.illegal": "{move} cannot be played",
  "board.notNow": "{move} cannot be played now",
};

export type BoardMessage = keyof typeof boardMessages;
