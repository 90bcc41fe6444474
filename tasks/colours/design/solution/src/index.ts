export { coordinates, fromCoordinates, parse, toCss, toHex } from "./colour.ts";
export type { Colour, ColourLike } from "./colour.ts";
export { contrast, deltaE, distance, luminance, nearest } from "./measure.ts";
export { flatten, gradient, mix } from "./mix.ts";
export type { MixOptions, Stop } from "./mix.ts";
export type { Space } from "./spaces.ts";
