import { fixupHueLonger, formatHex, interpolate, samples } from "culori";

const [space, way, count, ...args] = process.argv.slice(2);
const stops = args.map((arg) => {
  const [colour, position] = arg.split("@");
  return position ? [colour, Number(position) / 100] : colour;
});
const hue = way === "longer" ? { h: { fixup: fixupHueLonger } } : {};
const gradient = interpolate(stops, space, hue);
console.log(samples(Number(count)).map(gradient).map(formatHex).join("\n"));
