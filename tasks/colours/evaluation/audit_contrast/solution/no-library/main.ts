import { readFileSync } from "node:fs";

function fraction(text: string, full: number): number {
  return parseFloat(text) / (text.endsWith("%") ? 100 : full);
}

function hsl(hue: string, s: number, l: number): number[] {
  const degrees = parseFloat(hue) * (hue.endsWith("turn") ? 360 : 1);
  return [0, 8, 4].map((n) => {
    const k = (((n + degrees / 30) % 12) + 12) % 12;
    return l - s * Math.min(l, 1 - l) * Math.max(-1, Math.min(k - 3, 9 - k, 1));
  });
}

function parse(text: string): number[] | undefined {
  if (/^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.test(text)) {
    const digits = text.length < 6 ? text.replace(/\w/g, "$&$&") : text;
    return digits.match(/\w\w/g)!.map((pair) => parseInt(pair, 16) / 255);
  }
  const [, name, body = ""] = text.match(/^(rgba?|hsla?|hwb)\((.*)\)$/) ?? [];
  const [x, y, z, opacity = "1"] = body.trim().split(/[\s,/]+/);
  if (!z) return undefined;
  const alpha = fraction(opacity, 1);
  if (name.startsWith("rgb"))
    return [...[x, y, z].map((part) => fraction(part, 255)), alpha];
  const [p, q] = [fraction(y, 100), fraction(z, 100)];
  if (name !== "hwb") return [...hsl(x, p, q), alpha];
  const rgb = hsl(x, 1, 0.5).map((c) =>
    p + q >= 1 ? p / (p + q) : c * (1 - p - q) + p,
  );
  return [...rgb, alpha];
}

function flatten(layers: number[][]): number[] {
  return layers.reduceRight(
    (below, [r, g, b, alpha = 1]) =>
      [r, g, b].map((c, i) => c * alpha + below[i] * (1 - alpha)),
    [1, 1, 1],
  );
}

function luminance(rgb: number[]): number {
  const [r, g, b] = rgb.map((c) =>
    c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

for (const line of readFileSync(0, "utf8").match(/.+/g) ?? []) {
  const layers = line.split(" on ").map(parse);
  if (!layers.every((layer) => layer !== undefined)) {
    console.log("invalid");
    process.exitCode = 1;
    continue;
  }
  const text = luminance(flatten(layers)) + 0.05;
  const background = luminance(flatten(layers.slice(1))) + 0.05;
  const ratio = Math.max(text / background, background / text);
  const grade = ratio >= 7 ? "AAA" : ratio >= 4.5 ? "AA" : "fail";
  console.log(ratio.toFixed(2), grade);
}
