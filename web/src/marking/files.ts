/** From what a teacher drops or chooses to bundles for the engine. `lab/marking/bundles.py` is the other end. */

export type Chosen = { path: string; file: Blob };

export function chosenFiles(files: Iterable<File>): Chosen[] {
  return [...files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
}

/** With all that is in any folders. It stops looking once there are more than `most`. */
export async function droppedFiles({ items, files }: DataTransfer, most: number): Promise<Chosen[]> {
  // The items can be read only until the drop's handler returns.
  const waiting = [...items].map((item) => item.webkitGetAsEntry()).filter((entry) => entry !== null);
  if (!waiting.length) return chosenFiles(files);
  const found: Chosen[] = [];
  for (const entry of waiting) {
    if (found.length > most) break;
    if (entry.isDirectory) waiting.push(...await entriesOf(entry as FileSystemDirectoryEntry));
    else {
      const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
      found.push({ path: entry.fullPath.slice(1), file });
    }
  }
  return found;
}

/** A reader gives them a hundred at a time. */
async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const [reader, entries] = [folder.createReader(), [] as FileSystemEntry[]];
  while (true) {
    const more = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (!more.length) return entries;
    entries.push(...more);
  }
}

/**
 * As few blobs as hold the files, each of `most` bytes or less, so that 300 files do not take 300 requests.
 * A file is a line of JSON with its path and its size, and then its bytes. One that is too large has a size of null.
 */
export function bundles(chosen: Chosen[], most: number): Blob[] {
  const all: Blob[][] = [];
  let room = 0;
  for (const { path, file } of chosen.toSorted((a, b) => (a.path < b.path ? -1 : 1))) {
    const line = (size: number | null) => `${JSON.stringify([path.toWellFormed(), size])}\n`;
    const whole = new Blob([line(file.size), file]);
    const entry = whole.size <= most ? whole : new Blob([line(null)]);
    if (entry.size > room) {
      all.push([]);
      room = most;
    }
    all[all.length - 1].push(entry);
    room -= entry.size;
  }
  return all.map((entries) => new Blob(entries));
}
