/** The module in view, from the address's `#/module`. */

import { signal } from "@preact/signals";
import { boot } from "../boot";

function moduleInAddress(): string {
  const asked = /^#\/(\w+)/.exec(location.hash)?.[1];
  const first = boot.modules[0] as string;
  const home = boot.modules.includes("tree") && !boot.pages.includes(first) ? "tree" : first;
  return asked && boot.modules.includes(asked) ? asked : home;
}

export const route = signal(moduleInAddress());

addEventListener("hashchange", () => {
  if (route.peek() !== moduleInAddress()) scrollTo(0, 0);
  route.value = moduleInAddress();
});
