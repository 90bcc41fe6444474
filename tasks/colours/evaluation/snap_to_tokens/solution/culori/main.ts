import { differenceCiede2000, nearest } from "culori";
import { readFileSync } from "node:fs";

const tokens = JSON.parse(readFileSync(process.argv[2], "utf8"));
const difference = differenceCiede2000();
const closest = nearest(Object.keys(tokens), difference, (key) => tokens[key]);

function snap(hex: string): string {
  const [name] = closest(hex, 1, Number(process.argv[3]));
  if (!name) return hex;
  return `var(--${name}) /* ${difference(hex, tokens[name]).toFixed(2)} */`;
}

const css = readFileSync(0, "utf8");
process.stdout.write(css.replace(/#([\da-f]{3}){1,2}(?![\w-])/gi, snap));
