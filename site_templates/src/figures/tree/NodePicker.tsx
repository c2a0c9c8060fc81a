import "./picker.css";
import { t } from "../../state/language";
import { namesOf } from "../../state/names";
import { select, selected, type View } from "../../state/store";
import { NodePath } from "./NodePath";
import { childrenOf, nodeOf } from "./shape";

const MOST_BUTTONS = 6;

/** The way to the selected node, and a way down each of its branches: buttons, or a list if they are many. */
export function NodePicker({ view }: { view: View }) {
  const names = namesOf(view.experiment);
  const node = nodeOf(view.tree, selected.value);
  const branches = childrenOf(view.tree, node.id).map((id) => ({
    id,
    text: names.branch(node, nodeOf(view.tree, id).branch ?? ""),
  }));
  const invitation = t("figure.step_down", { name: names.column(node.attribute ?? "") });
  return (
    <div class="node-picker" data-picked={node.id}>
      <b>
        <NodePath view={view} node={node.id} />
      </b>
      <span class="aside">{branches.length ? invitation : t("figure.at_leaf")}</span>
      {branches.length > MOST_BUTTONS ? (
        <select
          key={node.id}
          name="branch"
          aria-label={invitation}
          onChange={(event) => select(Number(event.currentTarget.value))}
        >
          <option value={node.id}>{t("figure.branches", { count: branches.length })}</option>
          {branches.map(({ id, text }) => (
            <option key={id} value={id}>
              {text}
            </option>
          ))}
        </select>
      ) : (
        branches.map(({ id, text }, index) => (
          // Keyed by place, so that the keyboard's focus survives a step down.
          <button key={index} type="button" class="small" data-branch={id} onClick={() => select(id)}>
            {text}
          </button>
        ))
      )}
    </div>
  );
}
