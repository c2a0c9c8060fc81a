import { dataPanelOpen } from "../data/panel";
import { explain } from "../state/alerts";
import { t } from "../state/language";

/** Stands in for a module while no tree can be grown from the table as edited. */
export function NoTree({ error }: { error: unknown }) {
  return (
    <div class="no-tree">
      <h1>{t("frame.no_tree")}</h1>
      <p>{explain(error)}</p>
      <button type="button" class="primary" onClick={() => (dataPanelOpen.value = true)}>
        {t("frame.to_data")}
      </button>
    </div>
  );
}
