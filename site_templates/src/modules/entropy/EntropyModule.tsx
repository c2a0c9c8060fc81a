/** Entropy and gain: a mixture in motion, the chain to one attribute's gain, and all candidates compared. */

import "./module.css";
import { useState } from "preact/hooks";
import { Candidates } from "../../figures/chain/Candidates";
import { STEP, useLight } from "../../figures/chain/chain";
import { HandCalculation } from "../../figures/chain/HandCalculation";
import { Legend } from "../../figures/classes";
import { Tabs } from "../../figures/Tabs";
import { NodePicker } from "../../figures/tree/NodePicker";
import { Stage } from "../../frame/Stage";
import { pick, t } from "../../state/language";
import { namesOf } from "../../state/names";
import { selected, type View } from "../../state/store";
import { useReply } from "../../state/useReply";
import { Building } from "./Building";
import { Mixing } from "./Mixing";

const TABS = ["mix", "chain", "compare"] as const;

export function EntropyModule({ view }: { view: View }) {
  const { experiment, tree } = view;
  const node = selected.value;
  const names = namesOf(experiment);
  const [tab, setTab] = useState<(typeof TABS)[number]>("mix");
  const [step, setStep] = useState<number>(STEP.score);
  const [choice, setChoice] = useState<string>();
  const detail = useReply(experiment, "tree.node", tab === "mix" ? null : { node });
  const ranking = detail?.ranking ?? [];
  const attribute = ranking.find((name) => name === choice) ?? ranking[0] ?? null;
  const light = useLight(JSON.stringify([experiment.source.id, tab, node, attribute]));
  const chain = { view, node, attribute, light, step: tab === "chain" ? step : STEP.score };
  const verdict = detail?.sentences[detail.verdict];
  return (
    <Stage
      part={TABS.indexOf(tab)}
      view={view}
      heading={
        <Tabs tabs={TABS.map((id) => [id, t(`entropy.tabs.${id}`)])} current={tab} onChoose={setTab} />
      }
      side={
        detail && (
          <section class="by-hand">
            <h2>
              {t("entropy.by_hand")}
              {attribute !== null && <span class="aside">{`A = ${names.column(attribute)}`}</span>}
            </h2>
            <HandCalculation {...chain} />
          </section>
        )
      }
    >
      <div class="entropy-choices">
        <NodePicker view={view} />
        {tab === "chain" && attribute !== null && (
          <label>
            {t("entropy.chain.attribute")}
            <select
              name="attribute"
              value={attribute}
              onChange={(event) => setChoice(event.currentTarget.value)}
            >
              {ranking.map((name) => (
                <option key={name} value={name}>
                  {names.column(name)}
                </option>
              ))}
            </select>
          </label>
        )}
        {tab === "compare" && <Legend tree={tree} names={names} />}
      </div>
      {tab === "mix" && <Mixing view={view} node={node} />}
      {tab !== "mix" && detail && (tab === "chain" || attribute === null) && (
        <Building {...chain} onStep={setStep} />
      )}
      {tab === "compare" && attribute !== null && (
        <>
          <p class="narration" data-narration>
            {verdict && pick(verdict)}
            <small class="aside hint">{t(`entropy.compare.hint.${tree.criterion}`)}</small>
          </p>
          <Candidates key={node} {...{ view, node, attribute }} onChoose={setChoice} />
        </>
      )}
    </Stage>
  );
}
