/** Numbers as text. They are written as `lab/numerals.py` writes them, and a test holds the two together. */

const LONGEST_VECTOR = 6;
const FEATURES = ["x⁽¹⁾", "x⁽²⁾", "x⁽³⁾"];

export function number(value: number | null): string {
  if (value === null || !Number.isFinite(value)) return "—";
  let tidy = Number(value.toPrecision(13));
  if (tidy !== Number(value.toPrecision(9))) {
    const wholeDigits = Number(tidy.toExponential().split("e")[1]) + 1;
    tidy = Number(value.toPrecision(Math.min(13, Math.max(5, wholeDigits))));
  }
  return String(tidy).replaceAll("-", "−");
}

export function vector(values: number[]): string {
  const short = values.length <= LONGEST_VECTOR;
  const entries = (short ? values : values.slice(0, LONGEST_VECTOR - 2)).map(number);
  return `(${entries.join(", ")}${short ? "" : ", …"})`;
}

/** The weights and then the bias, written as w·x + b. */
export function linear(line: number[]): string {
  const terms = line.flatMap((value, index) => {
    const name = index < line.length - 1 ? FEATURES[index] : "";
    const size = name && Math.abs(value) === 1 ? "" : number(Math.abs(value));
    return value === 0 ? [] : [`${value < 0 ? "−" : "+"} ${size}${name}`];
  });
  return terms.join(" ").replace(/^\+ /, "").replace(/^− /, "−") || "0";
}

/** A number as people type it, with a decimal comma or commas between thousands. "2,500" could be either, so is NaN. */
export function typedNumber(text: string): number {
  const plain = text.normalize("NFKC").replace("−", "-").replace("。", ".").trim();
  const isGrouped = /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(plain);
  if (isGrouped && /^[^,]+,(?!000)\d{3}$/.test(plain)) return NaN;
  const decimal = isGrouped ? plain.replaceAll(",", "") : plain.replace(",", ".");
  const value = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(decimal) ? Number(decimal) : NaN;
  return Number.isFinite(value) ? value : NaN;
}

/** The answer in a question's blank, which may be a fraction or a percentage. */
export function typedAnswer(text: string): number {
  const plain = text.normalize("NFKC").replace(/[−–]/g, "-").replace(/[,。]/g, ".").replace(/%\s*$/, "/100");
  const [above, below = "1", more] = plain.split("/").map((part) => part.trim().replace(/^([-+])\s+/, "$1"));
  const value = more === undefined ? typedNumber(above) / typedNumber(below) : NaN;
  return Math.abs(value) <= 1e15 ? value : NaN;
}
