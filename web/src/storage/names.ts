/** `crypto.randomUUID` is absent on a classroom's plain HTTP. */
export function randomName(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
