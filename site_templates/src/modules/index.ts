/** The module behind each route. `content/modules.yaml` gives their order. */

import type { ComponentType } from "preact";
import type { View } from "../state/store";
import { TreeModule } from "./tree/TreeModule";

export const MODULES: Record<string, ComponentType<{ view: View }>> = {
  tree: TreeModule,
};
