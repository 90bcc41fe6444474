import { type ColourLike, coordinates } from "./colour.ts";
import { angle, cos, sin, wrapHue } from "./spaces.ts";

export function luminance(colour: ColourLike): number {
  const [r, g, b] = coordinates(colour, "lrgb");
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

export function contrast(a: ColourLike, b: ColourLike): number {
  const levels = [luminance(a) + 0.05, luminance(b) + 0.05];
  return Math.max(...levels) / Math.min(...levels);
}

export function distance(
  a: ColourLike,
  b: ColourLike,
  space: "rgb" | "lrgb" | "lab" | "oklab" = "oklab",
): number {
  const other = coordinates(b, space);
  return Math.hypot(...coordinates(a, space).map((c, i) => c - other[i]));
}

const vividness = (chroma: number) =>
  Math.sqrt(chroma ** 7 / (chroma ** 7 + 25 ** 7));

/** The CIEDE2000 difference, with all three weights 1. */
export function deltaE(first: ColourLike, second: ColourLike): number {
  const labs = [coordinates(first, "lab"), coordinates(second, "lab")];
  const plain = labs.reduce((sum, [, a, b]) => sum + Math.hypot(a, b) / 2, 0);
  const stretch = 1.5 - vividness(plain) / 2;
  const [p, q] = labs.map(([l, a, b]) => ({
    l,
    c: Math.hypot(a * stretch, b),
    h: angle(a * stretch, b),
  }));
  // A grey has no hue difference, so the mean hue does not matter for it.
  const turn = wrapHue(q.h - p.h + 180) - 180;
  const h = wrapHue(p.h + turn / 2);
  const c = (p.c + q.c) / 2;
  const offset = ((p.l + q.l) / 2 - 50) ** 2;
  const t =
    1 -
    0.17 * cos(h - 30) +
    0.24 * cos(2 * h) +
    0.32 * cos(3 * h + 6) -
    0.2 * cos(4 * h - 63);
  const dl = (q.l - p.l) / (1 + (0.015 * offset) / Math.sqrt(20 + offset));
  const dc = (q.c - p.c) / (1 + 0.045 * c);
  const dh = (2 * Math.sqrt(p.c * q.c) * sin(turn / 2)) / (1 + 0.015 * c * t);
  const rotation =
    -2 * vividness(c) * sin(60 * Math.exp(-(((h - 275) / 25) ** 2)));
  return Math.sqrt(dl ** 2 + dc ** 2 + dh ** 2 + rotation * dc * dh);
}

export function nearest(
  colour: ColourLike,
  palette: Record<string, ColourLike>,
  metric = deltaE,
): { name: string; distance: number } | undefined {
  return Object.entries(palette)
    .map(([name, entry]) => ({ name, distance: metric(colour, entry) }))
    .sort((a, b) => a.distance - b.distance)[0];
}
