// Our one Trusted Types policy. It is made on first need, and only once: a page refuses a second
// policy of the same name.

interface Policy {
  createHTML(html: string): string;
  createScriptURL?(url: string): string;
}
declare const trustedTypes: { createPolicy(name: string, rules: Policy): Policy };

const same = (text: string) => text;

/** Undefined where the browser has no policies, or the page refuses this one. */
function create(name: string, rules: Policy): Policy | undefined {
  try {
    return trustedTypes.createPolicy(name, rules);
  } catch {
    return undefined;
  }
}

let policy: Policy | undefined;

/** A page that allows only Lit's name allows only templates. Its default policy may do the rest. */
function ourPolicy(): Policy {
  if (policy) return policy;
  const full = create("plyground", { createHTML: same, createScriptURL: same });
  const forHtml = full ?? create("lit-html", { createHTML: same });
  policy = full ?? { createHTML: (html) => forHtml?.createHTML(html) ?? html };
  return policy;
}

/** For the URL of a worker, a service worker or a part. */
export const trustedUrl = (url: string): string => ourPolicy().createScriptURL?.(url) ?? url;

/** The build gives this to our copy of Lit, which would otherwise claim the name of the host's. */
export const litPolicy = { createHTML: (html: string) => ourPolicy().createHTML(html) };
