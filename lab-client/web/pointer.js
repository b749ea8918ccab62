// Mouse, pen and finger.

/** A wheel's notch in pixels, lines and pages, by `WheelEvent.deltaMode`. */
const NOTCH = [100, 3, 0.2];

export function followPointer(client, frames, keyboard, canvas) {
  let pressedBy = null;

  function move(event) {
    client.movePointer(event.offsetX * frames.density, event.offsetY * frames.density, event.pointerType === "touch");
  }

  /** A second finger or a resting palm takes no part. */
  function on(type, handle) {
    canvas.addEventListener(type, (event) => {
      if (!event.isPrimary || (pressedBy ?? event.pointerId) !== event.pointerId) return;
      handle(event);
      frames.request();
    });
  }

  on("pointermove", move);
  on("pointerleave", () => client.removePointer());
  on("pointerdown", (event) => {
    if (event.button !== 0) return;
    keyboard.finishComposing();
    pressedBy = event.pointerId;
    canvas.setPointerCapture(pressedBy);
    move(event);
    client.pressPointer(true, event.shiftKey);
  });
  on("pointerup", (event) => {
    pressedBy = null;
    move(event);
    client.pressPointer(false, false);
    frames.settle();
    if (event.pointerType !== "mouse") keyboard.raise();
  });
  on("pointercancel", () => {
    pressedBy = null;
    // Released nowhere, so that it clicks nothing.
    client.removePointer();
    client.pressPointer(false, false);
  });

  canvas.addEventListener("wheel", (event) => {
    if (event.ctrlKey) return; // The browser's zoom.
    client.turnWheel(-event.deltaY / NOTCH[event.deltaMode]);
    frames.request();
  }, { passive: true });
  // A press would take the focus from the text area, and a long one would offer to save the picture.
  canvas.addEventListener("mousedown", (event) => {
    event.preventDefault();
    window.focus();
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}
