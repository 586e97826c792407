// @ts-nocheck: tests have no annotations.
/** A browser's `localStorage`, which its tabs share. It holds `room` characters. */
export function newDisk() {
  const disk = {};
  return Object.defineProperties(disk, {
    room: { value: Infinity, writable: true },
    used: { value: () => Object.values(disk).reduce((sum, text) => sum + text.length, 0) },
    getItem: { value: (key) => disk[key] ?? null },
    removeItem: { value: (key) => delete disk[key] },
    setItem: {
      value(key, text) {
        if (disk.used() - (disk[key] ?? "").length + text.length > disk.room) throw new RangeError("It is full.");
        disk[key] = text;
      },
    },
  });
}
