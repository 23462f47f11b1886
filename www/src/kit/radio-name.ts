import type { AttributePart } from "lit";
import { AsyncDirective, directive } from "lit/async-directive.js";

/**
 * The `name` of a radio button, which it gives up just before it is removed. In a shadow root,
 * Chromium keeps a removed button in its group for ever, and with it the whole panel around it.
 */
class RadioName extends AsyncDirective {
  #input: Element | undefined;
  #name = "";

  render(name: string) {
    this.#name = name;
    return name;
  }

  override update({ element }: AttributePart, [name]: [string]) {
    this.#input = element;
    return this.render(name);
  }

  protected override disconnected(): void {
    this.#input?.removeAttribute("name");
  }

  protected override reconnected(): void {
    this.#input?.setAttribute("name", this.#name);
  }
}

export const radioName = directive(RadioName);
