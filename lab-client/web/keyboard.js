// Keys, text and the clipboard. A canvas takes no text, so an unseen text area follows the client's cursor: it has the
// focus while a field is typed in, and what layouts, input methods and on-screen keyboards put into it is passed on.

/** On-screen keyboards send these in place of keys. */
const KEY_OF_EDIT = { deleteContentBackward: "Backspace", insertLineBreak: "Enter" };
/** The `keyCode` of a key that an input method has taken. */
const COMPOSING_KEY = 229;

export class Keyboard {
  constructor(client, frames, area) {
    Object.assign(this, { client, frames, area });
    this.composing = false;
    addEventListener("keydown", (event) => this.press(event));
    area.addEventListener("beforeinput", (event) => {
      const key = KEY_OF_EDIT[event.inputType];
      if (this.composing || !key) return;
      event.preventDefault();
      client.strikeKey(key, false, false);
      frames.settle();
    });
    area.addEventListener("input", () => (this.composing ? this.fitArea() : this.passText()));
    area.addEventListener("compositionstart", () => this.setComposing(true));
    area.addEventListener("compositionend", () => {
      this.setComposing(false);
      this.passText();
    });
    area.addEventListener("paste", (event) => {
      event.preventDefault();
      this.prepareShortcut();
      client.pasteText(event.clipboardData.getData("text/plain"));
      frames.settle();
    });
  }

  /** Keys that the client has no use for, such as F5, stay the browser's. */
  press(event) {
    if (event.isComposing || event.keyCode === COMPOSING_KEY || event.altKey) return;
    const control = event.ctrlKey || event.metaKey;
    const typing = this.client.caret() !== null;
    if (event.key === "Tab" ? control : !typing && event.key !== "Escape") return;
    if (control) this.prepareShortcut();
    // `keyCode` names the Latin letter of a shortcut on a Greek or Cyrillic layout too.
    const name = control && event.key?.length === 1 ? `Key${String.fromCharCode(event.keyCode)}` : event.key ?? "";
    // The browser answers the shortcut for pasting with an event that holds the text.
    if (name === "KeyV" || !this.client.strikeKey(name, control, event.shiftKey)) return;
    event.preventDefault();
    this.frames.settle();
  }

  /** Dear ImGui gives a field its shortcuts only from the second frame after it got the focus. */
  prepareShortcut() {
    this.frames.settle();
  }

  passText() {
    this.client.typeText(this.area.value);
    this.area.value = "";
    this.frames.request();
  }

  setComposing(composing) {
    this.composing = composing;
    this.area.classList.toggle("composing", composing);
    this.fitArea();
  }

  fitArea() {
    this.area.style.width = "";
    if (this.composing) this.area.style.width = `${this.area.scrollWidth + 2}px`;
  }

  /** Losing the focus makes an input method hand over what it holds. */
  finishComposing() {
    if (this.composing) this.area.blur();
  }

  followCaret() {
    const caret = this.client.caret();
    if (caret === null) return this.area.blur();
    // Kept inside the page, which would otherwise scroll to it.
    const within = (pixels, room) => `${Math.max(0, Math.min(pixels / this.frames.density, room))}px`;
    this.area.style.left = within(caret.x, document.body.clientWidth - this.area.offsetWidth);
    this.area.style.top = within(caret.y, document.body.clientHeight - this.area.offsetHeight);
    if (document.activeElement !== this.area) this.area.focus();
  }

  /** Call during a tap. It brings up an on-screen keyboard that was put away, or refused outside a tap. */
  raise() {
    this.area.blur();
    this.followCaret();
  }

  /** `navigator.clipboard` is missing from a page that is served over plain http. */
  copy(text) {
    this.area.readOnly = true; // Keeps the on-screen keyboard down.
    this.area.value = text;
    this.area.focus();
    this.area.setSelectionRange(0, text.length);
    document.execCommand("copy");
    this.area.value = "";
    this.area.readOnly = false;
  }
}
