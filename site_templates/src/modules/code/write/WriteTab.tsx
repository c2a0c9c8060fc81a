/** Writing ID3 a function at a time, each checked against the core. */

import "./write.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Stages } from "../../../figures/Stages";
import { TreePair } from "../../../figures/tree/TreePair";
import { Stage } from "../../../frame/Stage";
import { draft } from "../../../keeping/drafts";
import { report } from "../../../state/alerts";
import { pick, t } from "../../../state/language";
import type { View } from "../../../state/store";
import { Editor } from "../Editor";
import { Output } from "../Output";
import { referenceProgram } from "../programs";
import { RunButtons } from "../RunButtons";
import { clearOutput, runJob } from "../runner";
import { Counterexample } from "./Counterexample";
import {
  chooseExercise,
  codeKey,
  currentExercise,
  EXERCISES,
  exercise,
  hasPassed,
  type Name,
  notePassed,
} from "./exercises";
import type { Verdict } from "./replies";
import { Task } from "./Task";

interface Checked {
  name: Name;
  code: string;
  view: View;
  verdict: Verdict;
}

export function WriteTab({ view, heading }: { view: View; heading: ComponentChildren }) {
  const current = exercise(currentExercise());
  const { name, starter } = current;
  const written = () => draft(codeKey(name)) ?? starter;
  const [last, setLast] = useState<Checked>();
  const checked = last?.name === name ? last : undefined;
  const edited = checked?.code !== written();

  const check = () => {
    const code = written();
    const args = { exercise: name, reference: referenceProgram() };
    setLast(undefined);
    runJob<Verdict>("check", view.experiment, code, args).then((verdict) => {
      if (verdict.passed) notePassed(name, code);
      setLast({ name, code, view, verdict });
    }, report);
  };
  const choose = (next: Name) => {
    clearOutput();
    chooseExercise(next);
  };
  const following = EXERCISES[EXERCISES.indexOf(name) + 1];
  const line = edited ? null : (checked?.verdict.failure ?? checked?.verdict.example?.error)?.line;
  const stages = EXERCISES.map((each) => [each, t(`write.names.${each}`)] as const);
  return (
    <Stage view={view} heading={heading} part={1} side={<Task exercise={current} />}>
      <div class="write" data-exercise={name}>
        <Stages stages={stages} current={name} done={EXERCISES.filter(hasPassed)} onChoose={choose} />
        <button type="button" class="link to-task" onClick={showTask}>
          {t("write.to_task")}
        </button>
        <Editor draftKey={codeKey(name)} initial={starter} line={line} onRun={check}>
          <RunButtons onRun={check} label={t("write.check")} />
        </Editor>
        <Output />
        <div aria-live="polite">
          {checked ? (
            <Judgement verdict={checked.verdict}>
              {edited && <span class="aside">{t("write.edited")}</span>}
              {checked.verdict.passed && following && (
                <button type="button" class="small" data-action="next" onClick={() => choose(following)}>
                  {t("write.next", { name: t(`write.names.${following}`) })}
                </button>
              )}
            </Judgement>
          ) : (
            <p class="aside invitation">{t("write.invitation")}</p>
          )}
        </div>
        {checked && <Trees checked={checked} view={view} />}
      </div>
    </Stage>
  );
}

const showTask = () => document.querySelector(".exercise-task")?.scrollIntoView();

function Judgement({ verdict, children }: { verdict: Verdict; children: ComponentChildren }) {
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    section.current?.scrollIntoView({ block: "nearest" });
  }, [verdict]);
  return (
    <section class="judgement" data-verdict={verdict.passed ? "passed" : "failed"} ref={section}>
      <header>
        <h2>{pick(verdict.summary)}</h2>
        {children}
      </header>
      {verdict.mistakes.map(({ name, text }) => (
        <p key={name} data-mistake={name}>
          {pick(text)}
        </p>
      ))}
      {verdict.example && <Counterexample example={verdict.example} />}
    </section>
  );
}

function Trees({ checked, view }: { checked: Checked; view: View }) {
  const { trees, undrawn } = checked.verdict;
  if (!trees) return undrawn && <p class="aside">{pick(undrawn)}</p>;
  if (checked.view.experiment !== view.experiment) return <p class="aside">{t("write.other_table")}</p>;
  const title = checked.name === "build_tree" ? t("write.yours") : t("write.with_yours");
  const sides = [
    { id: "yours", title, tree: trees.yours, differing: trees.marked[0] },
    { id: "labs", title: t("write.labs"), tree: trees.labs, differing: trees.marked[1] },
  ];
  return (
    <section class="write-trees">
      <h2>{t("write.current")}</h2>
      <p data-difference>{pick(trees.remark)}</p>
      <TreePair view={{ ...view, tree: { ...view.tree, ...trees.labs } }} sides={sides} />
    </section>
  );
}
