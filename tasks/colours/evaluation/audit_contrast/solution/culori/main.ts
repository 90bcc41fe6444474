import { blend, parse, wcagContrast } from "culori";
import { readFileSync } from "node:fs";

for (const line of readFileSync(0, "utf8").match(/.+/g) ?? []) {
  const layers = `${line} on #fff`.split(" on ").map(parse).reverse();
  if (layers.includes(undefined)) {
    console.log("invalid");
    process.exitCode = 1;
    continue;
  }
  const ratio = wcagContrast(blend(layers), blend(layers.slice(0, -1)));
  const grade = ratio >= 7 ? "AAA" : ratio >= 4.5 ? "AA" : "fail";
  console.log(ratio.toFixed(2), grade);
}
