/** The choice of rows to score on, and what the core says of it. */

import "./evaluate.css";
import type { Evaluation } from "../../../engine/protocol";
import { explain, report } from "../../../state/alerts";
import { withSetup } from "../../../state/experiment";
import { pick, t } from "../../../state/language";
import { change, experiment, type View } from "../../../state/store";
import { chooseTest, type Explained, testOf } from "./replies";

const METHODS = ["holdout", "folds", "test"] as const;
const OFFERED = { share: [0.1, 0.2, 0.25, 0.3, 0.4, 0.5], folds: [2, 3, 4, 5, 10, 20] };

const set = (part: Partial<Evaluation>) =>
  change((each) => withSetup(each, { evaluation: { ...each.setup.evaluation, ...part } }));

export function Plan({ view, reply }: { view: View; reply?: Explained }) {
  const plan = (experiment.value ?? view.experiment).setup.evaluation;
  return (
    <section class="plan">
      <h2>{t("evaluate.plan")}</h2>
      <select
        name="method"
        aria-label={t("evaluate.plan")}
        value={plan.method}
        onChange={({ currentTarget }) => set({ method: currentTarget.value as Evaluation["method"] })}
      >
        {METHODS.map((method) => (
          <option key={method} value={method}>
            {t(`evaluate.methods.${method}`)}
          </option>
        ))}
      </select>
      {plan.method === "test" ? <TestFile view={view} /> : <Draw plan={plan} />}
      {reply && <p data-how>{pick(reply.how)}</p>}
      {reply?.remarks.map((remark) => (
        <p key={remark.en} class="remark">
          {pick(remark)}
        </p>
      ))}
    </section>
  );
}

function Draw({ plan }: { plan: Evaluation }) {
  const size = plan.method === "folds" ? "folds" : "share";
  const offered = [...new Set([...OFFERED[size], plan[size]])].sort((a, b) => a - b);
  const reseed = (input: HTMLInputElement) => {
    if (input.reportValidity()) set({ seed: input.valueAsNumber });
  };
  return (
    <div class="plan-row">
      <label>
        {t(`evaluate.${size}`)}
        <select name={size} value={plan[size]} onChange={(e) => set({ [size]: +e.currentTarget.value })}>
          {offered.map((value) => (
            <option key={value} value={value}>
              {size === "share" ? `${Math.round(100 * value)}%` : value}
            </option>
          ))}
        </select>
      </label>
      <label>
        {t("evaluate.seed")}
        <input
          type="number"
          name="seed"
          required
          min={0}
          max={999_999_999}
          value={plan.seed}
          onChange={({ currentTarget }) => reseed(currentTarget)}
        />
      </label>
      <button type="button" data-action="redraw" onClick={() => set({ seed: plan.seed + 1 })}>
        {t("evaluate.redraw")}
      </button>
    </div>
  );
}

function TestFile({ view }: { view: View }) {
  const test = testOf(view.experiment);
  const choose = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) await chooseTest(view.experiment, file).catch(report);
    input.value = "";
  };
  return (
    <>
      <div class="plan-row">
        <label class={test ? "button" : "button primary"}>
          {t("evaluate.choose_test")}
          <input class="unseen" type="file" name="test" onChange={(event) => choose(event.currentTarget)} />
        </label>
        <span>{test?.name}</span>
      </div>
      <p class="aside">{t("evaluate.for_the_visit")}</p>
    </>
  );
}

/** Stands in for the figures while there are none. */
export function Pending({ view, error, cancelled }: { view: View; error: unknown; cancelled: boolean }) {
  const { experiment } = view;
  const test = testOf(experiment);
  const message = error ? explain(error) : t("evaluate.working");
  if (!error || cancelled || (experiment.setup.evaluation.method === "test" && !test))
    return <p class="narration aside">{cancelled ? t("evaluate.cancelled") : message}</p>;
  return (
    <p class="narration problem" role="alert">
      {test ? t("frame.in_file", { file: test.name, message }) : message}
    </p>
  );
}
