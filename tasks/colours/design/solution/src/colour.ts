import { type Space, spaces } from "./spaces.ts";

/** Unclipped sRGB channels and an opacity, each nominally from 0 to 1. */
export interface Colour {
  rgb: number[];
  alpha: number;
}

export type ColourLike = Colour | string;

const clip = (value: number) => Math.max(0, Math.min(1, value));

export function fromCoordinates(
  space: Space,
  values: number[],
  alpha = 1,
): Colour {
  return { rgb: spaces[space].toRgb(values), alpha };
}

export function coordinates(colour: ColourLike, space: Space): number[] {
  return spaces[space].fromRgb(resolve(colour).rgb);
}

/** Reads one argument of a CSS function; NaN if its unit is not allowed. */
const reader = (units: Record<string, number>) => (text: string) => {
  const match = /^([+-]?\d*\.?\d+(?:e[+-]?\d+)?)([a-z%]*)$/.exec(text);
  return match ? Number(match[1]) / units[match[2]] : NaN;
};

const byte = reader({ "": 255, "%": 100 });
const percent = reader({ "": 100, "%": 100 });
const fraction = reader({ "": 1, "%": 100 });
const chroma = reader({ "": 1, "%": 250 });
const hue = reader({
  "": 1,
  deg: 1,
  grad: 10 / 9,
  rad: Math.PI / 180,
  turn: 1 / 360,
});

const READERS = {
  rgb: [byte, byte, byte],
  hsl: [hue, percent, percent],
  hwb: [hue, percent, percent],
  oklab: [fraction, chroma, chroma],
  oklch: [fraction, chroma, hue],
};

function parseHex(text: string): Colour | undefined {
  if (!/^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.test(text)) return undefined;
  const digits = text.length < 6 ? text.replace(/\w/g, "$&$&") : text;
  const [r, g, b, alpha = 1] = digits
    .match(/\w\w/g)!
    .map((pair) => parseInt(pair, 16) / 255);
  return { rgb: [r, g, b], alpha };
}

function parseFunction(text: string): Colour | undefined {
  const match = /^(rgb|hsl|hwb|oklab|oklch)\((.*)\)$/.exec(
    text.replace(/^(rgb|hsl)a/, "$1"),
  );
  if (!match) return undefined;
  const space = match[1] as keyof typeof READERS;
  const parts = match[2].trim().split(/\s*[,/]\s*|\s+/);
  const values = READERS[space].map((read, i) => read(parts[i] ?? ""));
  const alpha = fraction(parts[3] ?? "1");
  if (parts.length > 4 || [...values, alpha].some(Number.isNaN))
    return undefined;
  return fromCoordinates(space, values, clip(alpha));
}

export function parse(text: string): Colour | undefined {
  const plain = text.trim().toLowerCase();
  return parseHex(plain) ?? parseFunction(plain);
}

export function resolve(colour: ColourLike): Colour {
  const parsed = typeof colour === "string" ? parse(colour) : colour;
  if (!parsed) throw new Error(`not a colour: ${colour}`);
  return parsed;
}

const bytes = (colour: ColourLike) =>
  resolve(colour).rgb.map((c) => Math.round(clip(c) * 255));

export function toHex(colour: ColourLike): string {
  const pairs = bytes(colour).map((c) => c.toString(16).padStart(2, "0"));
  return `#${pairs.join("")}`;
}

export function toCss(colour: ColourLike): string {
  const { alpha } = resolve(colour);
  const opacity = alpha < 1 ? ` / ${Number(alpha.toFixed(3))}` : "";
  return `rgb(${bytes(colour).join(" ")}${opacity})`;
}
