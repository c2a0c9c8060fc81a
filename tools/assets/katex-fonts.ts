/** Cuts KaTeX's style sheet down to the fonts that ordinary formulas need, in woff2 alone. */

import type { Plugin } from "esbuild";
import { readText } from "./common";

const NEEDED = /KaTeX_(Main-(Regular|Bold|Italic)|Math-\w+|Size\d-Regular|(AMS|Caligraphic)-Regular)\.woff2/;

export const katexFonts: Plugin = {
  name: "katex-fonts",
  setup(build) {
    build.onLoad({ filter: /katex\.css$/ }, ({ path }) => ({
      loader: "css",
      contents: readText(path).replace(/@font-face\s*{[^}]*}/g, (face) => {
        const font = NEEDED.exec(face)?.[0];
        return font ? face.replace(/src:[^;}]*/, `src: url(fonts/${font}) format("woff2")`) : "";
      }),
    }));
  },
};
