/** What a key means to the board, in any keyboard layout. */

type Key = Pick<KeyboardEvent, "key" | "code" | "shiftKey">;

const PUNCTUATION: Readonly<Record<string, string>> = { Comma: ",", Period: ".", Minus: "-" };
/** An input method has taken the key, and says only where it is. */
const WITHHELD = /^(Process|Unidentified)$/;
const FULL_WIDTH = /[\u3000\uff01-\uff5e]/;
const DIGIT = /\p{Nd}/u;

/**
 * The ASCII character that a key stands for, in lower case, or else its name ("Enter").
 *
 * A key that types ASCII means what it types, so Dvorak and AZERTY keep their letters. Any other
 * means what a US keyboard has in its place, which is the second legend on Russian, Greek, Arabic
 * and Korean keyboards.
 */
export function characterOf({ key: raw, code, shiftKey }: Key): string {
  const key = FULL_WIDTH.test(raw) ? raw.normalize("NFKC") : raw;
  if (/^[A-Z]\w+$/.test(key) && !WITHHELD.test(key)) return key;
  if (key.length === 1 && DIGIT.test(key)) return String(digitValue(key.charCodeAt(0)));
  // French and Czech have their digits on Shift, and work without it too.
  if (/^(Digit|Numpad)\d$/.test(code) && !shiftKey) return code.slice(-1);
  // Greek and Hebrew have punctuation in the place of Q.
  const displaced = code === "KeyQ" && /[;/]/.test(key);
  if (/^[ -~]$/.test(key) && !displaced) return key.toLowerCase();
  return /^Key[A-Z]$/.test(code) ? code.slice(-1).toLowerCase() : (PUNCTUATION[code] ?? key);
}

/** Unicode keeps the digits of each script in one run, from 0 to 9. */
function digitValue(codePoint: number): number {
  let value = 0;
  while (DIGIT.test(String.fromCharCode(codePoint - value - 1))) value++;
  return value % 10;
}
