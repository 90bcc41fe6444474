type Convert = (values: number[]) => number[];

const linear: Convert = (rgb) =>
  rgb.map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
const encoded: Convert = (rgb) =>
  rgb.map((c) => (c <= 0.0031308 ? c * 12.92 : 1.055 * c ** (1 / 2.4) - 0.055));

const toOklab: Convert = (rgb) => {
  const [r, g, b] = linear(rgb);
  const l = Math.cbrt(0.4122214695 * r + 0.5363325373 * g + 0.0514459933 * b);
  const m = Math.cbrt(0.2119034958 * r + 0.6806995506 * g + 0.1073969535 * b);
  const s = Math.cbrt(0.0883024592 * r + 0.2817188391 * g + 0.6299787017 * b);
  return [
    0.2104542683 * l + 0.7936177747 * m - 0.004072043 * s,
    1.9779985324 * l - 2.428592242 * m + 0.4505937096 * s,
    0.0259040425 * l + 0.7827717125 * m - 0.8086757549 * s,
  ];
};

const fromOklab: Convert = ([lightness, a, b]) => {
  const l = (lightness + 0.3963377774 * a + 0.2158037573 * b) ** 3;
  const m = (lightness - 0.1055613458 * a - 0.0638541728 * b) ** 3;
  const s = (lightness - 0.0894841775 * a - 1.291485548 * b) ** 3;
  return encoded([
    4.0767416361 * l - 3.3077115393 * m + 0.2309699032 * s,
    -1.2684379733 * l + 2.6097573493 * m - 0.341319376 * s,
    -0.0041960761 * l - 0.7034186179 * m + 1.7076146941 * s,
  ]);
};

const toOklch: Convert = (rgb) => {
  const [l, a, b] = toOklab(rgb);
  if (rgb.every((c) => c === rgb[0])) return [l, 0, NaN];
  return [
    l,
    Math.hypot(a, b),
    ((Math.atan2(b, a) * 180) / Math.PI + 360) % 360,
  ];
};

const fromOklch: Convert = ([l, c, h]) => {
  const radians = ((h || 0) * Math.PI) / 180;
  return fromOklab([l, c * Math.cos(radians), c * Math.sin(radians)]);
};

const spaces: Record<string, Convert[]> = {
  rgb: [(rgb) => rgb, (rgb) => rgb],
  lrgb: [linear, encoded],
  oklab: [toOklab, fromOklab],
  oklch: [toOklch, fromOklch],
};

const [space, way, count, ...args] = process.argv.slice(2);
const [into, back] = spaces[space];
const stops = args.map((arg, i) => {
  const [hex, given] = arg.split("@");
  const digits = hex.length === 4 ? hex.replace(/\w/g, "$&$&") : hex;
  const rgb = digits.match(/\w\w/g)!.map((pair) => parseInt(pair, 16) / 255);
  const fallback = i === 0 ? 0 : i === args.length - 1 ? 1 : NaN;
  return { values: into(rgb), at: given ? Number(given) / 100 : fallback };
});
stops.forEach((stop, i) => {
  if (!isNaN(stop.at)) return;
  const next = stops.findIndex((other, j) => j > i && !isNaN(other.at));
  const before = stops[i - 1].at;
  stop.at = before + (stops[next].at - before) / (next - i + 1);
});

function mixHue(from: number, to: number, share: number): number {
  if (isNaN(from)) return to;
  if (isNaN(to)) return from;
  const d = to - from;
  const flip = way === "longer" ? Math.abs(d) < 180 : Math.abs(d) > 180;
  return from + share * (flip ? d - 360 * Math.sign(d) : d);
}

function sample(t: number): number[] {
  const i = stops.findIndex((stop) => stop.at >= t);
  if (i <= 0) return stops.at(i)!.values;
  const [from, to] = [stops[i - 1], stops[i]];
  const share = (t - from.at) / (to.at - from.at);
  return from.values.map((value, k) =>
    space === "oklch" && k === 2
      ? mixHue(value, to.values[k], share)
      : value + share * (to.values[k] - value),
  );
}

for (let i = 0; i < Number(count); i++) {
  const pairs = back(sample(i / (Number(count) - 1)))
    .map((c) => Math.round(255 * Math.max(0, Math.min(1, c))))
    .map((c) => c.toString(16).padStart(2, "0"));
  console.log(`#${pairs.join("")}`);
}
