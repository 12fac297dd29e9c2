const key = "pyramides-table";

/** The shared table that this tab is at, for a reload: a phone also reloads a page to free memory. */
export class LastTable {
  constructor() {
    this.code = "";
    try {
      this.code = sessionStorage.getItem(key) ?? "";
    } catch {
      // Storage is refused, and the menu still leads there.
    }
  }

  /** @param {string} code Empty for none. */
  note(code) {
    if (code === this.code) return;
    this.code = code;
    try {
      sessionStorage.setItem(key, code);
    } catch {
      // As above.
    }
  }
}
