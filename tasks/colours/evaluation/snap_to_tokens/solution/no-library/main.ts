import { readFileSync } from "node:fs";

const sin = (degrees: number) => Math.sin((degrees * Math.PI) / 180);
const cos = (degrees: number) => Math.cos((degrees * Math.PI) / 180);
const weight = (c: number) => Math.sqrt(c ** 7 / (c ** 7 + 25 ** 7));
const hue = (a: number, b: number) =>
  ((Math.atan2(b, a) * 180) / Math.PI + 360) % 360;

function lab(hex: string): number[] {
  const digits = hex.length === 4 ? hex.replace(/\w/g, "$&$&") : hex;
  const [r, g, b] = digits
    .match(/\w\w/g)!
    .map((pair) => parseInt(pair, 16) / 255)
    .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
  const [x, y, z] = [
    (0.4123907993 * r + 0.3575843394 * g + 0.1804807884 * b) / 0.9504559271,
    0.2126390059 * r + 0.7151686788 * g + 0.0721923154 * b,
    (0.0193308187 * r + 0.1191947798 * g + 0.9505321522 * b) / 1.0890577508,
  ].map((t) =>
    t > 216 / 24389 ? Math.cbrt(t) : ((24389 / 27) * t + 16) / 116,
  );
  if (r === g && g === b) return [116 * y - 16, 0, 0];
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

function difference([l1, a1, b1]: number[], [l2, a2, b2]: number[]): number {
  const k = 1.5 - weight((Math.hypot(a1, b1) + Math.hypot(a2, b2)) / 2) / 2;
  const [c1, c2] = [Math.hypot(k * a1, b1), Math.hypot(k * a2, b2)];
  const [h1, h2] = [hue(k * a1, b1), hue(k * a2, b2)];
  let turn = h2 - h1;
  if (Math.abs(turn) > 180) turn -= 360 * Math.sign(turn);
  const h = (h1 + turn / 2 + 360) % 360;
  const c = (c1 + c2) / 2;
  const q = ((l1 + l2) / 2 - 50) ** 2;
  const t =
    1 -
    0.17 * cos(h - 30) +
    0.24 * cos(2 * h) +
    0.32 * cos(3 * h + 6) -
    0.2 * cos(4 * h - 63);
  const dl = (l2 - l1) / (1 + (0.015 * q) / Math.sqrt(20 + q));
  const dc = (c2 - c1) / (1 + 0.045 * c);
  const dh = (2 * Math.sqrt(c1 * c2) * sin(turn / 2)) / (1 + 0.015 * c * t);
  const r = -2 * weight(c) * sin(60 * Math.exp(-(((h - 275) / 25) ** 2)));
  return Math.sqrt(dl ** 2 + dc ** 2 + dh ** 2 + r * dc * dh);
}

const tokens = JSON.parse(readFileSync(process.argv[2], "utf8"));

function snap(hex: string): string {
  let best = Number(process.argv[3]);
  let text = hex;
  for (const name in tokens) {
    const distance = difference(lab(hex), lab(tokens[name]));
    if (distance < best) {
      best = distance;
      text = `var(--${name}) /* ${distance.toFixed(2)} */`;
    }
  }
  return text;
}

const css = readFileSync(0, "utf8");
process.stdout.write(css.replace(/#([\da-f]{3}){1,2}(?![\w-])/gi, snap));
