// Uses every type of `plyground/element`. It is compiled, never run.

import type { Game, Side } from "plyground";
import type { PlyGroundElement, PlyGroundEventMap } from "plyground/element";

const element: PlyGroundElement = document.createElement("ply-ground");
element satisfies HTMLElement;
element.game satisfies Game | null;
element.play("b2");
element.undo();
element.newGame();

// Keys are any strings, when read and when written.
declare const key: string;
declare const texts: Readonly<Record<string, string>>;
element.messages[key] satisfies string | undefined;
element.messages satisfies typeof texts;
element.messages = texts;
element.messages = { start: "Los", "of.the.host": "" };

export const movers: Record<PlyGroundEventMap["move"]["detail"]["by"], 0> = {
  human: 0,
  computer: 0,
};

element.addEventListener("move", ({ detail }) => [detail.move, detail.position] satisfies string[]);
element.addEventListener("gameover", ({ detail }) => {
  detail satisfies { winner: Side | null; reason: string; line: number[]; position: string };
});
const onError = ({ detail }: PlyGroundEventMap["error"]) => {
  detail satisfies { message: string; code?: string; attribute?: string };
};
element.addEventListener("error", onError, { once: true });
element.removeEventListener("error", onError, false);
element.addEventListener("click", (event) => event.clientX);
element.addEventListener("change", (event: Event) => event.target);
element.addEventListener("of-the-host", { handleEvent() {} });

// A host's tests may make the events themselves.
export const details: {
  [Type in "move" | "gameover" | "error"]: PlyGroundEventMap[Type]["detail"];
} = {
  move: { move: "b2", position: "", by: "human" },
  gameover: { winner: null, reason: "any text", line: [], position: "" },
  error: { message: "" },
};

// @ts-expect-error
element.play(4);
