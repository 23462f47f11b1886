const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Thaana}\p{Script=Syriac}]/u;

/**
 * The direction of the language that `word` is in. The element follows its own words and not its
 * host, where English would have its full stops in front, and 7×6 would read 6×7.
 */
export const directionOf = (word: string) => (RIGHT_TO_LEFT.test(word) ? "rtl" : "ltr");
