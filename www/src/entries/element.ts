// The npm entry `plyground/element`. Importing it defines <ply-ground>, wherever there is a DOM.

// An import would run Lit, which needs a DOM, before any check could. The bundler resolves this.
declare function require(path: "../ui/element.ts"): { define(): void };

if (typeof customElements !== "undefined") require("../ui/element.ts").define();

export {};
