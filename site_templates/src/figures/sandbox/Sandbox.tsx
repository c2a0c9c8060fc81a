/** A sample to fill in, and its way through the tree. */

import "./sandbox.css";
import { signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { t } from "../../state/language";
import { namesOf } from "../../state/names";
import type { View } from "../../state/store";
import { useReply } from "../../state/useReply";
import { nodeOf } from "../tree/shape";
import { FieldInput } from "./FieldInput";
import { JourneyFigure } from "./JourneyFigure";
import type { Field, Journey } from "./replies";

/** The reader's sample for each experiment and start. It outlasts a change of options. */
const samples = signal<Record<string, Map<string, string> | undefined>>({});

export interface SandboxProps {
  view: View;
  start?: ReadonlyMap<string, string>;
}

const keyOf = (view: View, start: SandboxProps["start"]) =>
  JSON.stringify([view.experiment.id, ...(start ?? [])]);

/** Keeps what the reader made of a start, or without a sample forgets it. */
export function keepSample(view: View, start: SandboxProps["start"], sample?: Map<string, string>): void {
  samples.value = { ...samples.peek(), [keyOf(view, start)]: sample };
}

/** It opens on a typical row, with any cells of `start` in place of that row's. */
export function Sandbox({ view, start }: SandboxProps) {
  const { experiment, tree } = view;
  const names = namesOf(experiment);
  const fields = useReply(experiment, "sandbox.form", {});
  const own = samples.value[keyOf(view, start)];
  const cellOf = ({ name, cell }: Field) => own?.get(name) ?? start?.get(name) ?? cell;
  const cells = fields?.map((field): [string, string] => [field.name, cellOf(field)]);
  const reply = useReply(experiment, "sandbox.walk", cells ? { cells } : null);
  const latest = useRef<{ view: View; journey: Journey } | undefined>(undefined);
  if (reply) latest.current = { view, journey: reply };
  const journey = latest.current?.view.tree === tree ? latest.current.journey : undefined;
  const keep = (sample?: Map<string, string>) => keepSample(view, start, sample);
  const met = new Set(journey?.steps.map(({ node }) => nodeOf(tree, node).attribute));
  const input = (field: Field) => (
    <FieldInput
      key={`${experiment.id} ${field.name}`}
      {...{ field, names }}
      cell={cellOf(field)}
      met={met.has(field.name)}
      onChange={(cell) => keep(new Map(cells).set(field.name, cell))}
    />
  );
  const unasked = fields?.filter(({ asked }) => !asked) ?? [];
  return (
    <div class="sandbox">
      <fieldset class="sample">
        <legend>
          {t("sandbox.sample")}
          {own && (
            <button type="button" class="link" data-action="reset-sample" onClick={() => keep()}>
              {t("sandbox.reset")}
            </button>
          )}
        </legend>
        <div class="sample-fields">
          {fields?.filter(({ asked }) => asked).map(input)}
          {unasked.length > 0 && (
            <details>
              <summary>{t("sandbox.unasked", { count: unasked.length })}</summary>
              {unasked.map(input)}
            </details>
          )}
          <p class="aside">{t("sandbox.hint")}</p>
        </div>
      </fieldset>
      <JourneyFigure {...{ tree, names, journey }} stale={!reply} />
    </div>
  );
}
