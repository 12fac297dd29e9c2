/** One byte more than the program takes, so that a film is refused without being read. */
const mostBytes = 2 ** 20 + 1;

/**
 * Opens a saved game that is dropped on the page. Left to itself, the browser would show the file
 * in place of the game.
 * @param {import("./pyramides.js").Program} program
 */
export function openDroppedFiles(program) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    // A folder cannot be read, and is refused as an empty file is.
    const bytes = await file
      .slice(0, mostBytes)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0));
    program.FS.writeFile("/dropped", new Uint8Array(bytes));
    program._pyramides_open_dropped();
    program.page.wake();
  });
}
