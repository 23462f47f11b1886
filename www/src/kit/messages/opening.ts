/** The words of a tournament opening. `{who}` is "You", "Computer" or a seat's name. */
export const openingMessages = {
  "seat.first": "Player A",
  "seat.second": "Player B",
  "seat.undecided": "No colour yet",

  "step.centre": "Place the first stone on the centre point; the colours are picked later.",
  "step.square":
    "Place stone {number} ({side}) in the marked square, keeping the game even: your opponent may swap.",
  "step.anywhere":
    "Place stone {number} ({side}) anywhere, keeping the game even: your opponent may swap.",
  "step.swap2":
    "Place stone {number} of {count} ({side}), keeping the game even: your opponent picks the colours.",
  "step.colour": "Pick your colour; {side} plays next.",
  "step.colour.more":
    "Pick your colour ({side} plays next), or add two stones and let your opponent pick.",
  "step.colour.offer":
    "Pick your colour, or as Black offer ten fifth moves, of which White keeps one.",
  "step.colour.fifths":
    "Pick your colour; Black offers the fifth moves ({count}), and White keeps one.",
  "step.count": "Say how many fifth moves Black must offer; your opponent may then swap.",
  "step.offering":
    "Offer fifth move {number} of {count}; White will keep the one that is worst for you.",
  "step.selecting": "Pick the offered point that becomes Black’s fifth stone.",

  "doing.placing": "{who} is placing stone {number}.",
  "doing.choosing": "{who} is making a choice.",
  "doing.offering": "{who} is offering fifth move {number} of {count}.",
  "doing.selecting": "{who} is picking the fifth stone.",

  choices: "Your choice",
  "choice.colour": "Take {side}",
  "choice.more": "Add two stones",
  "choice.offer": "Offer {count}",
  "chose.colour": "{who} took {side}.",
  "chose.more": "{who} chose to add two stones.",
  "chose.offer": "{who} set the fifth moves at {count}.",
  "say.offer": "{side} offered {to}.",
  "say.hint.choice": "Try “{choice}”.",
} as const;
