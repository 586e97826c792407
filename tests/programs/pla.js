// A student's PLA with b apart from w, and a rate of 0.5: deno run -R pla.js DATA SLIP.
import { readFileSync } from "node:fs";

const [file, slip] = process.argv.slice(2);
const rows = readFileSync(file, "utf8").trim().split("\n");
const points = rows.map((row) => row.trim().split(/\s+/).map(Number));
let [w, b] = [points[0].slice(1).map(() => 0), 0];
console.log({ w, b });
for (let pass = 1; pass <= (slip === "one_pass" ? 1 : 30); pass++) {
  console.log(`--- epoch ${pass} ---`);
  for (const point of points) {
    const y = slip === "labels_0_1" ? (point[w.length] + 1) / 2 : point[w.length];
    const margin = y * w.reduce((sum, weight, j) => sum + weight * point[j], b);
    if (slip !== "every_point" && !(slip === "strict" ? margin < 0 : margin <= 0)) continue;
    const factor = slip === "subtracted" ? -y : slip === "label_ignored" ? 1 : y;
    w = w.map((weight, j) => (slip === "doubled" ? 3 : 1) * weight + 0.5 * factor * point[j]);
    if (slip !== "bias_not_updated") b += 0.5 * (slip === "bias_sign" ? 1 : y);
    console.log({ w, b });
  }
}
