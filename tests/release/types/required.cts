// Both entries have types under CommonJS too. It is compiled, never run.

import plyground = require("plyground");
import element = require("plyground/element");

export const game: element.PlyGroundElement["game"] = new plyground.Game("tictactoe");
