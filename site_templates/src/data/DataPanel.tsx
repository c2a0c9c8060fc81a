/** The table itself, over the module: to look at, to edit, and to say how it is read. */
export function DataPanel() {
  return <section class="data-panel" />;
}
