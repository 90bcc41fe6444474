import { readFileSync } from "node:fs";
import { contrast, flatten, parse } from "tinct";

for (const line of readFileSync(0, "utf8").match(/.+/g) ?? []) {
  const layers = `${line} on #fff`.split(" on ").reverse();
  if (!layers.every(parse)) {
    console.log("invalid");
    process.exitCode = 1;
    continue;
  }
  const ratio = contrast(flatten(layers), flatten(layers.slice(0, -1)));
  const grade = ratio >= 7 ? "AAA" : ratio >= 4.5 ? "AA" : "fail";
  console.log(ratio.toFixed(2), grade);
}
