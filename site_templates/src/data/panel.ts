/** Whether the data panel covers the module. */
import { signal } from "@preact/signals";

export const dataPanelOpen = signal(false);
