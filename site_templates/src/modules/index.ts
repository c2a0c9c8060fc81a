/** The module behind each route. `content/modules.yaml` gives their order. */

import type { ComponentType } from "preact";
import type { View } from "../state/store";
import { CasesModule } from "./cases/CasesModule";
import { CodeModule } from "./code/CodeModule";
import { EntropyModule } from "./entropy/EntropyModule";
import { GreedyModule } from "./greedy/GreedyModule";
import { GuideModule } from "./guide/GuideModule";
import { PlaneModule } from "./plane/PlaneModule";
import { TreeModule } from "./tree/TreeModule";

export const MODULES: Record<string, ComponentType<{ view: View }>> = {
  entropy: EntropyModule,
  greedy: GreedyModule,
  tree: TreeModule,
  plane: PlaneModule,
  cases: CasesModule,
  code: CodeModule,
  guide: GuideModule,
};
