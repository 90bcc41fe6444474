import { readFileSync } from "node:fs";
import { nearest } from "tinct";

const tokens = JSON.parse(readFileSync(process.argv[2], "utf8"));

function snap(hex: string): string {
  const best = nearest(hex, tokens);
  if (!best || best.distance >= Number(process.argv[3])) return hex;
  return `var(--${best.name}) /* ${best.distance.toFixed(2)} */`;
}

const css = readFileSync(0, "utf8");
process.stdout.write(css.replace(/#([\da-f]{3}){1,2}(?![\w-])/gi, snap));
