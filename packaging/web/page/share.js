/**
 * Hands a link to a person: by the share sheet, or else the clipboard.
 * @param {string} link
 * @returns {boolean} Whether it has been copied.
 */
export function shareLink(link) {
  if (navigator.share) {
    // It also fails when the sheet is dismissed.
    navigator.share({ url: link }).catch(() => {});
    return false;
  }
  // A page at home is not a secure one, and has only this old way to the clipboard.
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", link);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  if (!isCopied) prompt("", link);
  return isCopied;
}
