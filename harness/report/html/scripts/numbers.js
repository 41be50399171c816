// Numbers as text, and other small helpers.

const DIGITS = { float16: 5, bfloat16: 4, float32: 9 };
const count = (number) => number.toLocaleString("en-US");
const counted = (number, noun) => `${count(number)} ${noun}${number === 1 ? "" : "s"}`;

/** Rounded down, so that 100% means all. */
const percent = (part, whole) => `${whole ? Math.floor((1000 * part) / whole) / 10 : 0}%`;

/** Python's `repr` of a float. */
const parsed = (text) => Number(text.replace("inf", "Infinity"));

function withDigits(value, digits) {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? "NaN" : value > 0 ? "inf" : "-inf";
  if (value === 0) return Object.is(value, -0) ? "-0" : "0";
  const short = digits >= 17 ? value : Number(value.toPrecision(digits));
  const plain = Math.abs(short) >= 1e-3 && Math.abs(short) < 1e7;
  return plain ? String(short) : short.toExponential().replace("+", "");
}

/** With the digits that tell the dtype's values apart, and no more. */
function element(value, dtype) {
  if (dtype === "float32" && Number.isFinite(value) && Math.fround(value) === value) {
    const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9].find((few) => Math.fround(value.toPrecision(few)) === value);
    return withDigits(value, digits);
  }
  return withDigits(value, DIGITS[dtype] ?? 17);
}

/** Two values with enough digits to show where they part. */
function contrasted(one, other) {
  const digits = [4, 7, 10, 13].find((few) => withDigits(one, few - 1) !== withDigits(other, few - 1));
  return [one, other].map((value) => withDigits(value, digits ?? 17));
}

function indexText(position, shape) {
  const index = [];
  for (const length of [...shape].reverse()) {
    index.unshift(position % length);
    position = Math.floor(position / length);
  }
  return `[${index.join(", ")}]`;
}

const firstLine = (text) => text.split("\n", 1)[0];
const sizeOf = (shape) => shape.reduce((product, length) => product * length, 1);
const shapeText = (shape) => (shape.length ? `shape ${shape.join(" × ")}` : "scalar");
const range = (length) => Array.from({ length }, (_, place) => place);
