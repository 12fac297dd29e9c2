/** As ui::Pointer has them. */
const phases = { down: 0, move: 1, up: 2 };
/** A click this soon after a finger has lifted is that finger's. */
const echoMs = 700;

/**
 * Gives the program the fingers, the mouse and the screen reader's clicks. SDL has the keys.
 * @param {import("./pyramides.js").Program} program
 * @param {HTMLElement} screen
 */
export function forwardInput(program, screen) {
  /** @type {Set<number>} */
  const pressing = new Set();
  let liftedAt = -Infinity;

  /**
   * @param {number} phase
   * @param {{clientX: number, clientY: number, pointerId: number}} pointer
   */
  function point(phase, { clientX, clientY, pointerId }) {
    const { left, top } = screen.getBoundingClientRect();
    program._pyramides_point(phase, clientX - left, clientY - top, pointerId);
    program.page.wake();
  }

  screen.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    pressing.add(event.pointerId);
    point(phases.down, event);
  });
  addEventListener("pointermove", (event) => {
    if (pressing.has(event.pointerId)) point(phases.move, event);
  });
  addEventListener("pointerup", (event) => {
    if (!pressing.delete(event.pointerId)) return;
    liftedAt = event.timeStamp;
    point(phases.up, event);
  });
  addEventListener("pointercancel", (event) => {
    pressing.delete(event.pointerId);
    program._pyramides_interrupt();
    program.page.wake();
  });

  screen.addEventListener("click", ({ target, timeStamp }) => {
    if (!(target instanceof HTMLButtonElement) || timeStamp - liftedAt < echoMs) return;
    const { x, y, width, height } = target.getBoundingClientRect();
    const centre = { clientX: x + width / 2, clientY: y + height / 2, pointerId: -1 };
    point(phases.down, centre);
    point(phases.up, centre);
  });

  // SDL would swallow the browser's own keys. AltGr, which types letters, counts as Ctrl and Alt.
  const leaveToBrowser = (/** @type {KeyboardEvent} */ event) => {
    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
    if (isShortcut || /^F([3-9]|1\d)$/.test(event.key)) event.stopImmediatePropagation();
  };
  addEventListener("keydown", leaveToBrowser, true);

  // Safari pinches whatever the viewport says.
  for (const kind of ["gesturestart", "contextmenu", "dragstart"]) {
    document.addEventListener(kind, (event) => event.preventDefault());
  }
}
