/** The module in view, from the address's `#/module`. */

import { signal } from "@preact/signals";
import { boot } from "../boot";

/** The landing page, which is not among the modules. */
export const HOME = "home";

/** Without a module in the address, a lab opens on the landing page, or on a teacher's page that comes first. */
function moduleInAddress(): string {
  const asked = /^#\/(\w+)/.exec(location.hash)?.[1];
  const first = boot.modules[0] as string;
  const home = boot.pages.includes(first) ? first : HOME;
  return asked && boot.modules.includes(asked) ? asked : home;
}

export const route = signal(moduleInAddress());

addEventListener("hashchange", () => {
  if (route.peek() !== moduleInAddress()) scrollTo(0, 0);
  route.value = moduleInAddress();
});
