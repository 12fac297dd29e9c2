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
