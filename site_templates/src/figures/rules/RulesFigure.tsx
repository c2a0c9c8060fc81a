/** A tree beside its If-Then rules. Selecting in either lights the other. */

import "./rules.css";
import { report } from "../../state/alerts";
import { ask } from "../../state/client";
import { language, t } from "../../state/language";
import { namesOf } from "../../state/names";
import { select, selected, type View } from "../../state/store";
import { useReply } from "../../state/useReply";
import { download } from "../download";
import { TreeFigure } from "../tree/TreeFigure";
import { RuleList } from "./RuleList";
import { FORMS, type Form } from "./replies";

export function RulesFigure({ view }: { view: View }) {
  const { experiment, tree } = view;
  const rules = useReply(experiment, "rules.list", {});
  const node = selected.value < tree.nodes.length ? selected.value : 0;
  const save = (form: Form) =>
    ask(experiment, "rules.export", { form, language: language.value }).then(
      (text) => download(`rules.${form}`, new Blob([text], { type: FORMS[form] })),
      report,
    );
  return (
    <div class="rules-figure">
      <TreeFigure tree={tree} names={namesOf(experiment)} selected={node} onSelect={select} />
      <div class="rules-side">
        {rules ? <RuleList {...{ view, rules, node }} /> : <p class="aside">{t("rules.working")}</p>}
        <p class="rules-export">
          <span class="aside">{t("rules.export")}</span>
          {(Object.keys(FORMS) as Form[]).map((form) => (
            <button key={form} type="button" data-export={form} onClick={() => save(form)}>
              {t(`rules.forms.${form}`)}
            </button>
          ))}
        </p>
      </div>
    </div>
  );
}
