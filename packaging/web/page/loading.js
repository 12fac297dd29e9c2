/** The picture that covers the page until the game shows, and again if it stops. */
export class Loading {
  /** @param {HTMLElement} cover */
  constructor(cover) {
    this.cover = cover;
    this.bar = /** @type {HTMLProgressElement} */ (cover.querySelector("progress"));
    this.resolve = () => {};
    /** @type {Promise<void>} */
    this.finished = new Promise((resolve) => (this.resolve = resolve));
  }

  /** @param {number} bytes */
  advance(bytes) {
    this.bar.value += bytes;
  }

  finish() {
    this.cover.classList.add("done");
    this.resolve();
  }

  /** @param {unknown} error */
  fail(error) {
    const advice = navigator.language.startsWith("fr")
      ? "Le jeu ne peut pas continuer. Touche l’écran pour réessayer."
      : "The game cannot go on. Tap the screen to try again.";
    const cause = error instanceof Error ? error.message : String(error);
    /** @type {HTMLElement} */ (this.cover.querySelector("p")).innerText = `${advice}\n${cause}`;
    this.bar.hidden = true;
    this.cover.classList.remove("done");
    this.cover.addEventListener("click", () => location.reload());
  }
}
