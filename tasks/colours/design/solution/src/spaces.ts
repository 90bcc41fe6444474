export type Space = "rgb" | "lrgb" | "hsl" | "hwb" | "lab" | "oklab" | "oklch";

interface Conversion {
  fromRgb(rgb: number[]): number[];
  toRgb(values: number[]): number[];
  /** Which coordinate is an angle, if any. */
  hueIndex?: number;
}

export const wrapHue = (hue: number) => ((hue % 360) + 360) % 360;
export const cos = (degrees: number) => Math.cos((degrees * Math.PI) / 180);
export const sin = (degrees: number) => Math.sin((degrees * Math.PI) / 180);
export const angle = (x: number, y: number) =>
  wrapHue((Math.atan2(y, x) * 180) / Math.PI);

const XYZ = [
  [0.4123907992659593, 0.357584339383878, 0.1804807884018343],
  [0.2126390058715102, 0.715168678767756, 0.0721923153607337],
  [0.0193308187155918, 0.119194779794626, 0.9505321522496607],
];
const WHITE = [0.3127 / 0.329, 1, 0.3583 / 0.329];
const LMS = [
  [0.412221469470763, 0.5363325372617348, 0.0514459932675022],
  [0.2119034958178252, 0.6806995506452344, 0.1073969535369406],
  [0.0883024591900564, 0.2817188391361215, 0.6299787016738222],
];
const OKLAB = [
  [0.210454268309314, 0.7936177747023054, -0.0040720430116193],
  [1.9779985324311684, -2.42859224204858, 0.450593709617411],
  [0.0259040424655478, 0.7827717124575296, -0.8086757549230774],
];

const dot = (a: number[], b: number[]) =>
  a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const multiply = (matrix: number[][], vector: number[]) =>
  matrix.map((row) => dot(row, vector));
const cross = ([a, b, c]: number[], [x, y, z]: number[]) => [
  b * z - c * y,
  c * x - a * z,
  a * y - b * x,
];

/** The vector that `matrix` maps to `[x, y, z]`. */
function solve([p, q, r]: number[][], [x, y, z]: number[]): number[] {
  const [u, v, w] = [cross(q, r), cross(r, p), cross(p, q)];
  return u.map((_, i) => (u[i] * x + v[i] * y + w[i] * z) / dot(p, u));
}

const decode = (c: number) =>
  c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4;
const encode = (c: number) =>
  c <= 0.0031308 ? c * 12.92 : 1.055 * c ** (1 / 2.4) - 0.055;
const isGrey = ([r, g, b]: number[]) => r === g && g === b;

function hueOf([r, g, b]: number[]): number {
  const high = Math.max(r, g, b);
  const range = high - Math.min(r, g, b);
  if (high === r) return wrapHue((60 * (g - b)) / range);
  return 60 * (high === g ? (b - r) / range + 2 : (r - g) / range + 4);
}

const hsl: Conversion = {
  hueIndex: 0,
  fromRgb(rgb) {
    const [low, high] = [Math.min(...rgb), Math.max(...rgb)];
    const saturation = (high - low) / (1 - Math.abs(high + low - 1));
    return [hueOf(rgb), saturation || 0, (high + low) / 2];
  },
  toRgb: ([h, s, l]) =>
    [0, 8, 4].map((offset) => {
      const k = (offset + wrapHue(h || 0) / 30) % 12;
      return (
        l - s * Math.min(l, 1 - l) * Math.max(-1, Math.min(k - 3, 9 - k, 1))
      );
    }),
};

const hwb: Conversion = {
  hueIndex: 0,
  fromRgb: (rgb) => [hueOf(rgb), Math.min(...rgb), 1 - Math.max(...rgb)],
  toRgb: ([h, w, b]) =>
    hsl
      .toRgb([h, 1, 0.5])
      .map((c) => (w + b >= 1 ? w / (w + b) : c * (1 - w - b) + w)),
};

const lab: Conversion = {
  fromRgb(rgb) {
    const [x, y, z] = multiply(XYZ, rgb.map(decode))
      .map((c, i) => c / WHITE[i])
      .map((c) =>
        c > 216 / 24389 ? Math.cbrt(c) : ((24389 / 27) * c + 16) / 116,
      );
    const l = 116 * y - 16;
    return isGrey(rgb) ? [l, 0, 0] : [l, 500 * (x - y), 200 * (y - z)];
  },
  toRgb([l, a, b]) {
    const y = (l + 16) / 116;
    const xyz = [y + a / 500, y, y - b / 200]
      .map((c) => (c > 6 / 29 ? c ** 3 : ((116 * c - 16) * 27) / 24389))
      .map((c, i) => c * WHITE[i]);
    return solve(XYZ, xyz).map(encode);
  },
};

const oklab: Conversion = {
  fromRgb(rgb) {
    const values = multiply(
      OKLAB,
      multiply(LMS, rgb.map(decode)).map(Math.cbrt),
    );
    return isGrey(rgb) ? [values[0], 0, 0] : values;
  },
  toRgb(values) {
    const lms = solve(OKLAB, values).map((c) => c ** 3);
    return solve(LMS, lms).map(encode);
  },
};

const oklch: Conversion = {
  hueIndex: 2,
  fromRgb(rgb) {
    const [l, a, b] = oklab.fromRgb(rgb);
    return [l, Math.hypot(a, b), isGrey(rgb) ? NaN : angle(a, b)];
  },
  toRgb: ([l, c, h]) => oklab.toRgb([l, c * cos(h || 0), c * sin(h || 0)]),
};

export const spaces: Record<Space, Conversion> = {
  rgb: { fromRgb: (rgb) => [...rgb], toRgb: (rgb) => [...rgb] },
  lrgb: { fromRgb: (rgb) => rgb.map(decode), toRgb: (rgb) => rgb.map(encode) },
  hsl,
  hwb,
  lab,
  oklab,
  oklch,
};
