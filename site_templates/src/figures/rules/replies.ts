/** What `id3core.api.rules` answers. */

import type { Language, NoArgs, Text } from "../../engine/protocol";

export interface Rule {
  number: number;
  node: number;
  /** Places in `conditions`. */
  when: number[];
  /** A fallback has no figures. */
  rows?: number;
  support?: number;
  confidence?: number;
}

export interface Rules {
  conditions: Text[];
  leaves: Rule[];
  fallbacks: Rule[];
  about_fallbacks: Text;
  remarks: Text[];
}

export const FORMS = { txt: "text/plain", csv: "text/csv", py: "text/x-python" };
export type Form = keyof typeof FORMS;

declare module "../../engine/protocol" {
  interface Methods {
    "rules.list": [NoArgs, Rules];
    "rules.export": [{ form: Form; language: Language }, string];
  }
}
