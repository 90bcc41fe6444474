import { gradient, type MixOptions, type Stop, toHex } from "tinct";

const [space, hue, count, ...args] = process.argv.slice(2);
const stops = args.map((arg): Stop => {
  const [colour, position] = arg.split("@");
  return [colour, Number(position) / 100];
});
const ramp = gradient(stops, { space, hue } as MixOptions);
console.log(ramp.samples(Number(count)).map(toHex).join("\n"));
