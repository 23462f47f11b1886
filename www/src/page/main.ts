/** The static page: passes its URL on to the element, and makes itself work offline. */

import { APP, BOARD_FIRST, type PlyGround } from "../element/element.ts";
import { downloadAllParts } from "../engine/part-loader.ts";
import { trustedUrl } from "../engine/trusted-types.ts";
import { afterFrame } from "../kit/after-frame.ts";
import { SEARCH_ATTRIBUTES } from "../play/search-settings.ts";
import { followLanguage } from "./language.ts";
import { LateHistory } from "./late-history.ts";
import { type Place, Screens } from "./screens.ts";

const GAME = [
  "variant",
  "position",
  "moves",
  "at",
  "tree",
  "mode",
  "puzzle",
  "side",
  "first",
  ...SEARCH_ATTRIBUTES,
];
/** `worker-url` is left out, because a link must not choose what code runs. */
const FROM_URL = [
  ...GAME,
  "level",
  "clock",
  "think",
  "autostart",
  "controls",
  "theme",
  "banter",
  "storage-key",
];

let element: PlyGround;
let wayOut: HTMLElement;
let entries: LateHistory;
const query = new URLSearchParams(location.search);
const bare = query.has("bare");
const defaults = new URLSearchParams(bare ? "" : "controls=all&storage-key=plyground");

const isLink = (fragment: URLSearchParams) => fragment.has("variant") || fragment.has("position");

/** The query sets the page up. A fragment is a link to one game, which opens in analysis. */
function applyUrl(): void {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const linked = isLink(fragment);
  if (linked && !fragment.has("mode")) fragment.set("mode", "analyse");
  // A link's game owes nothing to the game that the query names.
  const fromQuery = (name: string) => (linked && GAME.includes(name) ? null : query.get(name));
  // The element would apply another search to whatever position the player has gone on to.
  if (
    linked &&
    SEARCH_ATTRIBUTES.some((name) => fragment.get(name) !== element.getAttribute(name))
  ) {
    element.dispatchEvent(new Event("plyground-open-link"));
  }
  for (const name of FROM_URL) {
    const value = fragment.get(name) ?? fromQuery(name) ?? defaults.get(name);
    // One link comes here twice, by popstate and by hashchange, but is refused only once.
    if (value !== element.getAttribute(name)) wayOut.hidden = true;
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}

/** Play after a link is the player's own, so the address stops naming it. Back returns to it. */
function leaveLink(): void {
  const fragment = new URLSearchParams(location.hash.slice(1));
  if (!isLink(fragment)) return;
  for (const name of GAME) fragment.delete(name);
  const url = new URL(location.href);
  url.hash = String(fragment);
  try {
    entries.pushState(null, "", url);
  } catch {
    // A sandboxed frame may not change its address, and plays on under the link's attributes.
    return;
  }
  applyUrl();
}

/** Lets Back and Forward move between the screens. A frame shares its history with its host. */
function keepScreens(): void {
  if (top !== window) return;
  const screens = new Screens(entries, wasTravelledTo());
  // A microtask later, so that a screen which is only passed through gets no entry.
  const note = () => queueMicrotask(() => screens.note(element[APP]()?.flow));
  element.addController({ hostUpdated: note });
  addEventListener("popstate", ({ state }) =>
    screens.travel(state as Place | null, () => {
      // The entry may be another link's.
      applyUrl();
      const app = element[APP]();
      app?.dialogs.show(null);
      return app?.flow;
    }),
  );
}

function wasTravelledTo(): boolean {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return visit?.type === "back_forward";
}

/** A bad attribute leaves only its message on show, and here it can only have come from the URL. */
function offerWayOut(event: Event): void {
  if (!bare && (event as CustomEvent).detail?.attribute) wayOut.hidden = false;
}

/** The page is all game, so keys go to it even when nothing has the focus. */
function forwardKey(event: KeyboardEvent): void {
  if (event.target !== document.body) return;
  const { key, code, repeat, shiftKey, ctrlKey, metaKey, altKey } = event;
  const fields = { key, code, repeat, shiftKey, ctrlKey, metaKey, altKey };
  const copy = new KeyboardEvent("keydown", { ...fields, cancelable: true });
  if (!element.dispatchEvent(copy)) event.preventDefault();
}

/** So does a paste. */
function forwardPaste(event: ClipboardEvent): void {
  if (event.composedPath().includes(element)) return;
  const { clipboardData } = event;
  const copy = Object.assign(new Event("paste", { cancelable: true }), { clipboardData });
  if (!element.dispatchEvent(copy)) event.preventDefault();
}

/** Gives whether a service worker now keeps this build's files. */
async function install(): Promise<boolean> {
  if (bare || !location.protocol.startsWith("http")) return false;
  // Linked only here, because on file:// the browser refuses a manifest with an error.
  const link = Object.assign(document.createElement("link"), { rel: "manifest" });
  link.href = "manifest.webmanifest";
  document.head.append(link);
  try {
    const { installing: worker } = await navigator.serviceWorker.register(trustedUrl("sw.js"));
    while (worker?.state === "installing") {
      await new Promise((resolve) =>
        worker.addEventListener("statechange", resolve, { once: true }),
      );
    }
    return worker?.state !== "redundant";
  } catch {
    // Plain HTTP, a sandbox or a private window: the page works, but only online.
    return false;
  }
}

/** The site may be updated while the page is open, so its parts are put by once the board is up. */
async function keepParts(): Promise<void> {
  if (!(await install())) downloadAllParts();
}

/** If that does not load, page.css still prints the board without the buttons. */
const preparePrinting = () =>
  import("./print.ts").then(({ printAsGame }) => printAsGame(element)).catch(() => {});

/** For when the document has been parsed, and the element defined. */
export function runPage(): void {
  element = document.querySelector("ply-ground") as PlyGround;
  wayOut = document.getElementById("way-out") as HTMLElement;
  document.body.classList.toggle("bare", bare);
  followLanguage(element, wayOut, query.get("lang"));
  applyUrl();
  if (element.getAttribute("controls") === "all") element[BOARD_FIRST]();
  const shown = element.updateComplete.then(afterFrame);
  entries = new LateHistory(history, shown);
  keepScreens();
  element.addEventListener("error", offerWayOut);
  element.addEventListener("plyground-leave-study", leaveLink);
  addEventListener("hashchange", applyUrl);
  addEventListener("keydown", forwardKey);
  addEventListener("paste", forwardPaste);
  void shown.then(keepParts).then(() => (bare ? undefined : preparePrinting()));
}
