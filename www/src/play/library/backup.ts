/** The backup file, described in docs/library.md. Every later version must still read this one. */

import { decode, encode, type Unreadable } from "../codec.ts";
import { type Entry, entryOf, isReadable } from "./entry.ts";
import { BATCH, batchesOf, type Library } from "./library.ts";
import type { Report, Trouble } from "./report.ts";
import { SECTION_NAMES, SECTIONS } from "./sections.ts";

const VERSION = 1;
const SIGNATURE = /^\s*\{\s*"plyground"\s*:\s*"backup"/;
/** The Export of High scores is one line of a backup. */
const SCORES = /^\s*\{\s*"version"\s*:\s*\d+\s*,\s*"scores"/;

/** `isWhole` is false if something that is stored could not be read, and so is not in the file. */
export async function backUp(library: Library): Promise<{ file: Blob; isWhole: boolean }> {
  const { device } = library.flow.stores;
  library.flow.sync.flush();
  await library.copyShelf();
  const lines = SECTION_NAMES.flatMap((name) => {
    const value = device.read(name);
    return value ? `${encode(name, value)}\n` : [];
  });
  const write = (entries: readonly Entry[]) => {
    for (const { id, time, file, deleted, game } of entries) {
      lines.push(`${JSON.stringify({ entry: { id, time, file, deleted, game } })}\n`);
    }
  };
  let isWhole = !(["game", "shelf", ...SECTION_NAMES] as const).some((name) =>
    device.isUnreadable(name),
  );
  try {
    for (let last: string | undefined = ""; last !== undefined; ) {
      const after: string = last;
      const entries = await library.read((entries) => entries.after(after, BATCH));
      write(entries);
      last = entries.at(-1)?.id;
    }
  } catch {
    isWhole = false;
  }
  write(library.uncopied);
  const header = JSON.stringify({ plyground: "backup", version: VERSION, lines: lines.length });
  return { file: new Blob([`${header}\n`, ...lines], { type: "application/jsonl" }), isWhole };
}

/** Whether a file that begins so is for `restore`. */
export const isBackup = (start: string) => SIGNATURE.test(start) || SCORES.test(start);

function parse(line = "") {
  try {
    return Object(JSON.parse(line));
  } catch {
    return {};
  }
}

/** Merges a backup into what is stored. A line that cannot be used is reported, and costs no other. */
export async function restore(library: Library, file: File, report: Report): Promise<void> {
  const note = (trouble: Trouble, line?: number) =>
    report.remarks.push({ file: file.name, line, isLoss: true, cause: { trouble } });

  function mergeSection(text: string, json: object, line?: number): void {
    const name = SECTION_NAMES.find((name) => name in json);
    if (!name) return void note(Object.keys(json).length > 0 ? "unknown" : "corrupt", line);
    try {
      SECTIONS[name]?.(decode(name, text) as never, library.flow);
      const { device } = library.flow.stores;
      if (device.isSaved(name)) report.merged = true;
      else note(device.fault === "full" ? "full" : "blocked", line);
    } catch (error) {
      note((error as Unreadable).fault ?? "corrupt", line);
    }
  }

  const text = await file.text();
  if (!SIGNATURE.test(text)) return mergeSection(text, parse(text));
  const [header, ...lines] = text.trim().split("\n");
  const { version, lines: count } = parse(header);
  if (version !== VERSION) return void note(version > VERSION ? "newer" : "corrupt");
  if (lines.length < count) note("cut");

  let line = 1;
  for (const batch of batchesOf(lines)) {
    const [entries, places]: [Entry[], number[]] = [[], []];
    for (const text of batch) {
      line++;
      const json = text.trim() && parse(text);
      if (!json) continue;
      const { entry } = json;
      if (entry === undefined) mergeSection(text, json, line);
      else if (!isReadable(entry) || !/^[\w-]+$/.test(entry.id ?? "")) note("corrupt", line);
      else places[entries.push(entry) - 1] = line;
    }
    const toEntry = (entry: Entry) => entryOf(`${entry.id}`, entry);
    await library.add(entries, toEntry, report).catch(() => {
      for (const line of places) note(library.fault ?? "blocked", line);
    });
  }
}
