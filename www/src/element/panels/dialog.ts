import { html } from "lit";
import { ref } from "lit/directives/ref.js";
import { LazyPart } from "../../kit/lazy-part.ts";
import { button } from "../../kit/widgets.ts";
import type { App } from "../app.ts";
import type { DialogName } from "../dialogs.ts";
import { loading, loadingNotices } from "./loading.ts";

const download = () => import("./sheets.ts");
/** The sheets use the app, so it cannot hold its own wait for them. */
const waits = new WeakMap<App, LazyPart<Awaited<ReturnType<typeof download>>>>();

export const sheetStylesOf = (app: App) => waits.get(app)?.loaded?.sheetStyles ?? [];

const sheet = (name: "help" | "scores" | "settings" | "embed") => (app: App) => {
  const lazy = waits.get(app) ?? new LazyPart(download, () => app.dialogs.remember({}));
  waits.set(app, lazy);
  return lazy.get()?.[name](app) ?? loading({ t: app.t, lazy }, lazy.load);
};

const SHEETS: Record<DialogName, (app: App) => unknown> = {
  help: sheet("help"),
  scores: sheet("scores"),
  settings: sheet("settings"),
  people: ({ t, flow, people }) =>
    people.get()?.peopleSheet(t, flow) ?? loading({ t, lazy: people }, people.load),
  embed: sheet("embed"),
  library: ({ t, library }) =>
    library.panel?.render() ?? loading({ t, lazy: library.part }, library.part.load),
  share: (app) =>
    app.files.records?.panel(() => app.lazy.loaded?.exportPanel(app)) ??
    loading(app, () => app.files.share()),
};

/** Lit hands the dialog over before it is in the page, and again if the element has been moved. */
const openModal = (element: Element | undefined) =>
  queueMicrotask(() => {
    const dialog = element as HTMLDialogElement | undefined;
    if (dialog?.isConnected && !dialog.open) dialog.showModal();
  });

export function dialog(app: App, name: DialogName) {
  const { t, dialogs } = app;
  // Closing it, rather than removing it, gives the focus back to the button that opened it.
  const onClick = (event: Event) => {
    const target = event.target as Element;
    const element = event.currentTarget as HTMLDialogElement;
    if (target === element || target.closest(".close")) element.close();
  };
  return html`<dialog part="dialog" aria-labelledby="title" ${ref(openModal)}
    @click=${onClick} @close=${() => dialogs.show(null)}>
    <div class="stack">
      <div class="top">
        <h2 class="headline" id="title">${t(name)}</h2>
        ${button(t("close"), () => {}, { icon: "close", look: "quiet icon close" })}
      </div>
      ${loadingNotices(app)}
      ${SHEETS[name](app)}
      <p class="note outcome" aria-live="polite">${dialogs.state.note}</p>
    </div>
    <p class="unseen" aria-live="polite" aria-atomic="true">${app.speech.words(name)}</p>
  </dialog>`;
}
