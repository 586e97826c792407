/** Hand a file to the browser's downloads. */

export function save(name: string, href: string) {
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

export function saveBytes(name: string, pieces: BlobPart[]) {
  const file = URL.createObjectURL(new Blob(pieces));
  save(name, file);
  setTimeout(() => URL.revokeObjectURL(file), 60_000);
}
