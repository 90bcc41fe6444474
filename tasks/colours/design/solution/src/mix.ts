import {
  type Colour,
  type ColourLike,
  coordinates,
  fromCoordinates,
  resolve,
} from "./colour.ts";
import { type Space, spaces, wrapHue } from "./spaces.ts";

/** For each way round the circle: the turn to make, given `to - from`. */
const TURNS = {
  shorter: (d: number) => (Math.abs(d) > 180 ? d - 360 * Math.sign(d) : d),
  longer: (d: number) => (Math.abs(d) < 180 ? d - 360 * Math.sign(d) : d),
  increasing: (d: number) => wrapHue(d),
  decreasing: (d: number) => -wrapHue(-d),
};

export interface MixOptions {
  space?: Space;
  hue?: keyof typeof TURNS;
}

export type Stop = ColourLike | [colour: ColourLike, position?: number];

export function mix(
  from: ColourLike,
  to: ColourLike,
  t = 0.5,
  { space = "rgb", hue = "shorter" }: MixOptions = {},
): Colour {
  const ends = coordinates(to, space);
  const values = coordinates(from, space).map((start, i) => {
    if (Number.isNaN(start)) return ends[i];
    if (Number.isNaN(ends[i])) return start;
    const change = ends[i] - start;
    return (
      start + t * (i === spaces[space].hueIndex ? TURNS[hue](change) : change)
    );
  });
  const alpha = resolve(from).alpha * (1 - t) + resolve(to).alpha * t;
  return fromCoordinates(space, values, alpha);
}

function fillPositions(given: number[]): number[] {
  const known = [...given];
  known[0] ||= 0;
  if (Number.isNaN(known.at(-1))) known[known.length - 1] = 1;
  for (let i = 1; i < known.length; i++) {
    if (!Number.isNaN(known[i])) continue;
    const next = known.findIndex((value, j) => j > i && !Number.isNaN(value));
    known[i] = known[i - 1] + (known[next] - known[i - 1]) / (next - i + 1);
  }
  return known;
}

export function gradient(stops: Stop[], options?: MixOptions) {
  const pairs = stops.map((stop) =>
    Array.isArray(stop) ? stop : ([stop, NaN] as const),
  );
  const colours = pairs.map(([colour]) => resolve(colour));
  const positions = fillPositions(pairs.map(([, position]) => position ?? NaN));

  function at(t: number): Colour {
    const i = positions.findIndex((position) => position >= t);
    // Index -1, past the last stop, picks the last colour.
    if (i <= 0) return colours.at(i)!;
    const share = (t - positions[i - 1]) / (positions[i] - positions[i - 1]);
    return mix(colours[i - 1], colours[i], share, options);
  }

  const samples = (count: number) =>
    Array.from({ length: count }, (_, i) => at(i / (count - 1 || 1)));
  return { at, samples };
}

/** Composites the layers, the first at the bottom. */
export function flatten(layers: ColourLike[]): Colour {
  return layers.map(resolve).reduce(
    (below, above) => {
      const alpha = above.alpha + below.alpha * (1 - above.alpha);
      return { ...mix(below, above, alpha && above.alpha / alpha), alpha };
    },
    { rgb: [0, 0, 0], alpha: 0 },
  );
}
