import { Fragment } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { count, percent, pick, t } from "../../state/language";
import { namesOf } from "../../state/names";
import { select, type View } from "../../state/store";
import { Swatch } from "../classes";
import { Tabs } from "../Tabs";
import { nodeOf, shapeOf } from "../tree/shape";
import type { Rule, Rules } from "./replies";

const PAGE = 40;
const KINDS = ["leaves", "fallbacks"] as const;
type Kind = (typeof KINDS)[number];

/** A share too small for one decimal is not shown as nothing. */
const sliver = (share: number) => (share < 0.0005 ? `< ${percent(0.001)}` : percent(share));

/** The rules a page at a time, turned to those under the selected node. */
export function RuleList({ view, rules, node }: { view: View; rules: Rules; node: number }) {
  const [chosenKind, setKind] = useState<Kind>("leaves");
  const kind = rules[chosenKind].length ? chosenKind : "leaves";
  const all = rules[kind];
  // Nodes are numbered depth first, so those under a node follow it.
  const last = node + (shapeOf(view.tree).below[node] ?? 0);
  const isUnder = (rule: Rule) => rule.node >= node && rule.node <= last;
  const [turned, setTurned] = useState<{ all: Rule[]; node: number; page: number }>();
  const isTurned = turned?.all === all && turned.node === node;
  const page = isTurned ? turned.page : Math.floor(Math.max(0, all.findIndex(isUnder)) / PAGE);
  const shown = all.slice(page * PAGE, (page + 1) * PAGE);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = list.current as HTMLElement;
    const lit = box.querySelector<HTMLElement>(".lit");
    if (!lit) box.scrollTop = 0;
    else if (!lit.contains(document.activeElement)) box.scrollTop = lit.offsetTop - 24;
  }, [all, node, page]);
  const turn = (by: number, sign: string, label: string) => (
    <button
      type="button"
      class="small"
      aria-label={t(label)}
      disabled={!all[(page + by) * PAGE]}
      onClick={() => setTurned({ all, node, page: page + by })}
    >
      {sign}
    </button>
  );
  const tabs = KINDS.filter((each) => rules[each].length).map(
    (each) => [each, t(`rules.${each}`, { count: rules[each].length })] as const,
  );
  return (
    <>
      <Tabs tabs={tabs} current={kind} onChoose={setKind} />
      <p class="rules-status" aria-live="polite">
        <span>{node ? t("rules.lit", { count: all.filter(isUnder).length }) : t("rules.hint")}</span>
        {all.length > PAGE && (
          <span class="group end">
            {turn(-1, "‹", "rules.earlier")}
            {count(page + 1)} / {count(Math.ceil(all.length / PAGE))}
            {turn(1, "›", "rules.later")}
          </span>
        )}
      </p>
      <div class="rule-list" ref={list}>
        {kind === "fallbacks" && <p class="remark">{pick(rules.about_fallbacks)}</p>}
        {shown.map((rule) => (
          <RuleView key={rule.number} {...{ view, rules, rule }} lit={node > 0 && isUnder(rule)} />
        ))}
        {rules.remarks.map((remark) => (
          <p key={remark.en} class="remark">
            {pick(remark)}
          </p>
        ))}
      </div>
    </>
  );
}

function RuleView({ view, rules, rule, lit }: { view: View; rules: Rules; rule: Rule; lit: boolean }) {
  const { tree, experiment } = view;
  const names = namesOf(experiment);
  const answer = nodeOf(tree, rule.node).prediction;
  const { rows, support = 0, confidence = 0 } = rule;
  const conditions = rule.when.flatMap((place) => rules.conditions[place] ?? []);
  return (
    <button
      type="button"
      class={lit ? "rule lit" : "rule"}
      data-rule={rule.number}
      aria-pressed={lit}
      onClick={() => select(rule.node)}
    >
      <span class="rule-number">{rule.number}</span>
      <span>
        {conditions.map((condition, index) => (
          <Fragment key={index}>
            <span class="rule-condition">
              <i>{t(index ? "rules.and" : "rules.if")}</i> {pick(condition)}
            </span>{" "}
          </Fragment>
        ))}
        <span class="rule-answer">
          <i>{t(conditions.length ? "rules.then" : "rules.always")}</i>{" "}
          <Swatch index={tree.classes.indexOf(answer)} />
          <b>
            {names.column(tree.target)} = {names.value(tree.target, answer)}
          </b>
        </span>
        {rows && (
          <small>
            {t("rules.figures", { rows, support: sliver(support), confidence: percent(confidence) })}
          </small>
        )}
      </span>
    </button>
  );
}
