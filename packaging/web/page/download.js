/**
 * A file of this release, which is the folder that this script is in.
 * @param {string} name
 * @param {(bytes: number) => void} count Told of each part as it arrives.
 */
export async function download(name, count = () => {}) {
  const reply = await fetch(new URL(name, import.meta.url));
  if (!reply.ok || !reply.body) throw new Error(`${name}: ${reply.status} ${reply.statusText}`);
  const reader = reply.body.getReader();
  const parts = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    count(part.value.length);
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

/**
 * A pack is one line of JSON that lists paths and sizes, then those files end to end.
 * @param {Uint8Array} pack
 * @param {import("./pyramides.js").Files} files
 */
export function unpack(pack, files) {
  let at = pack.indexOf(10) + 1;
  /** @type {[string, number][]} */
  const list = JSON.parse(new TextDecoder().decode(pack.subarray(0, at)));
  for (const [path, size] of list) {
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, pack.subarray(at, at + size));
    at += size;
  }
}
