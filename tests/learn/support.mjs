import { cell, embed, until } from "../support/browser.mjs";

/** A page with one element that has these attributes, ready to be used. */
export async function study(t, attributes, options) {
  const written = Object.entries(attributes).map(([name, value]) => `${name}="${value}"`);
  const page = await embed(t, `<ply-ground ${written.join(" ")}></ply-ground>`, options);
  await page.getByRole("grid").waitFor();
  return page;
}

export const game = (page, property) =>
  page.locator("ply-ground").evaluate((element, property) => element.game[property], property);

export const choose = (scope, name) => scope.getByRole("radio", { name, exact: true }).check();

export const headline = (page, text) => page.locator(".headline", { hasText: text }).waitFor();

/** Waits until the cell's accessible name matches `pattern`. */
export const named = (page, square, pattern) =>
  until(
    async () => pattern.test(await cell(page, square).getAttribute("aria-label")),
    `${square} to be ${pattern}`,
  );

/** Plays a move by clicking its squares. */
export async function click(page, move) {
  for (const square of move.split("-")) await cell(page, square).click();
}
