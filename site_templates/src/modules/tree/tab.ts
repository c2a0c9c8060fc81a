import type { ComponentChildren } from "preact";
import type { View } from "../../state/store";

/** A tab renders its own `Stage`, with this heading. */
export interface TabProps {
  view: View;
  heading: ComponentChildren;
}
