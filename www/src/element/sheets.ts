import type { CSSResultOrNative } from "lit";

/** A constructed style sheet works only in the document whose window made it. */
const sheetsByDocument = new WeakMap<Document, Map<CSSResultOrNative, CSSStyleSheet>>();

const textOf = (style: CSSResultOrNative) =>
  "cssText" in style ? style.cssText : Array.from(style.cssRules, (rule) => rule.cssText).join("");

/** Adds those of `styles` that `root` lacks. It loses all when it is moved to another document. */
export function adoptSheets(root: ShadowRoot, styles: readonly CSSResultOrNative[]): void {
  const { ownerDocument } = root;
  const view = ownerDocument.defaultView;
  // A DOM for tests, such as jsdom, may have no constructed sheets.
  if (!view || !root.adoptedStyleSheets) return;
  const sheets = sheetsByDocument.get(ownerDocument) ?? new Map<CSSResultOrNative, CSSStyleSheet>();
  sheetsByDocument.set(ownerDocument, sheets);
  const wanted = styles.map((style) => {
    let sheet = sheets.get(style);
    if (!sheet) {
      sheet = new view.CSSStyleSheet();
      sheet.replaceSync(textOf(style));
      sheets.set(style, sheet);
    }
    return sheet;
  });
  const adopted = [...root.adoptedStyleSheets];
  const missing = wanted.filter((sheet) => !adopted.includes(sheet));
  if (missing.length > 0) root.adoptedStyleSheets = [...adopted, ...missing];
}
