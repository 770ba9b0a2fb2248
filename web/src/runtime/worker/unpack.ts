import type { PyodideAPI } from "pyodide";

/** Write the files of a pack, as tools/site/packs.py makes them, under a directory. */
export function unpack({ FS }: PyodideAPI, pack: Uint8Array, directory: string): void {
  let offset = pack.indexOf("\n".charCodeAt(0)) + 1;
  const index: [string, number][] = JSON.parse(new TextDecoder().decode(pack.subarray(0, offset)));
  for (const [name, size] of index) {
    const path = `${directory}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    // Owning the bytes spares a copy of them.
    FS.writeFile(path, pack.subarray(offset, offset + size), { canOwn: true });
    offset += size;
  }
}
