/** Hand a file to the browser's downloads. */

export function saveBytes(name: string, pieces: BlobPart[]) {
  const href = URL.createObjectURL(new Blob(pieces));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
