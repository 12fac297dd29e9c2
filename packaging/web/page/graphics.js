/** An emulated WebGL is many times slower than the program's own drawing. */
export function hasGraphicsCard() {
  const trial = document.createElement("canvas");
  const webgl = trial.getContext("webgl", { failIfMajorPerformanceCaveat: true });
  if (!webgl) return false;
  const details = webgl.getExtension("WEBGL_debug_renderer_info");
  const name = webgl.getParameter(details?.UNMASKED_RENDERER_WEBGL ?? webgl.RENDERER);
  webgl.getExtension("WEBGL_lose_context")?.loseContext();
  return !/SwiftShader|llvmpipe|Basic Render/i.test(name);
}

/**
 * Keeps the picture on the canvas, and the canvas the size of the screen.
 * @param {import("./pyramides.js").Program} program
 * @param {HTMLElement} screen
 */
export function keepPainted(program, screen) {
  const repaint = () => {
    program._pyramides_expose();
    program.page.wake();
  };
  // SDL clears the canvas at each resize, and tells nobody if the size is the same.
  addEventListener("resize", repaint);
  // After a rotation the window's event can come before the notches have moved.
  new ResizeObserver(() => dispatchEvent(new UIEvent("resize"))).observe(screen);
  program.canvas.addEventListener("contextrestored", repaint);
  // The game is saved, so starting again is the sure way to get its textures back.
  program.canvas.addEventListener("webglcontextlost", () => location.reload());
}
