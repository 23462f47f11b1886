/** Where the classic script came from. That is known only while it first runs. */
export const scriptUrl = (globalThis.document?.currentScript as HTMLScriptElement | null)?.src;
