/** The module behind each route. `content/modules.yaml` gives their order. */

import type { ComponentType } from "preact";
import { boot } from "../boot";
import type { View } from "../state/store";
import { LessonPage } from "./lesson/LessonPage";
import { TreeModule } from "./tree/TreeModule";

export const MODULES: Record<string, ComponentType<{ view: View }>> = {
  tree: TreeModule,
  ...Object.fromEntries(boot.pages.map((id) => [id, LessonPage])),
};
