/** One case, a page at a time: the core's main point above a figure, and its notes beside it. */

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Text } from "../../engine/protocol";
import { Stages } from "../../figures/Stages";
import { Tabs } from "../../figures/Tabs";
import { Stage } from "../../frame/Stage";
import { unchangedCase } from "../../state/experiment";
import { pick, t } from "../../state/language";
import type { Case } from "../../state/sources";
import { change, type View } from "../../state/store";
import { useReply } from "../../state/useReply";
import { useChanges } from "./Changed";
import { PAGES } from "./pages";
import { type PageId, STAGES, type Story } from "./replies";

interface Props {
  view: View;
  study: Case;
  page: PageId;
  /** With no page, to the list of cases. */
  onTurn: (page: PageId | "") => void;
}

const nameOf = (page: PageId) => t(`cases.pages.${page}`);

export function Walk({ view, study, page: wanted, onTurn }: Props) {
  const { experiment } = view;
  const story = useReply(experiment, "cases.story", { brief: study.brief });
  // While Python works, the last story keeps the question and the tabs in place. Its findings are not shown.
  const last = useRef<Story>(null);
  if (story) last.current = story;
  const stages = STAGES.map((pages): PageId[] => pages.filter((id, at) => !at || last.current?.pages[id]));
  const at = STAGES.findIndex((pages) => pages.some((id) => id === wanted));
  const [stage, all] = [stages[at] as PageId[], stages.flat()];
  const page = stage.includes(wanted) ? wanted : (stage[0] as PageId);
  const [previous, next] = [-1, 1].map((step) => all[all.indexOf(page) + step]);
  const firsts = STAGES.map(([first]): PageId => first);
  const changes = useChanges(view, study, page === "change");
  const { text = story?.pages[page], lead, figure, side } = PAGES[page]({ view, study, story, changes });
  return (
    <Stage
      view={view}
      part={at}
      heading={<Heading {...{ view, study, onTurn }} question={last.current?.question} />}
      side={
        <Side view={view} notes={text?.notes}>
          {side}
        </Side>
      }
    >
      <div class="case-walk" data-page={page} aria-busy={!story}>
        <Stages
          stages={firsts.map((id) => [id, nameOf(id)])}
          current={stage[0] as PageId}
          done={firsts.slice(0, at)}
          onChoose={onTurn}
        />
        <p class="narration" data-narration aria-live="polite">
          {lead || (text && pick(text.lead))}
        </p>
        <div class="case-figure" key={page}>
          {figure}
        </div>
        <footer>
          <button type="button" disabled={!previous} onClick={() => previous && onTurn(previous)}>
            {t("cases.back")}
          </button>
          {stage.length > 1 && (
            <Tabs tabs={stage.map((id) => [id, nameOf(id)])} current={page} onChoose={onTurn} />
          )}
          <button type="button" class="primary" data-action="next" onClick={() => onTurn(next ?? "")}>
            {next ? t("cases.next", { name: nameOf(next) }) : t("cases.all")}
          </button>
        </footer>
      </div>
    </Stage>
  );
}

function Heading({ view, study, onTurn, question }: Omit<Props, "page"> & { question?: Text }) {
  const reset = () => change((each) => ({ ...each, edits: [], setup: study.setup }));
  return (
    <>
      <h2 class="case-question">{question && pick(question)}</h2>
      {!unchangedCase(view.experiment) && (
        <span class="group">
          <span class="aside">{t("cases.changed")}&nbsp;</span>
          <button type="button" class="small" data-action="reset" onClick={reset}>
            {t("cases.reset")}
          </button>
        </span>
      )}
      <button type="button" class="small" data-action="all" onClick={() => onTurn("")}>
        {t("cases.all")}
      </button>
    </>
  );
}

function Side({ view, notes, children }: { view: View; notes?: Text[]; children: ComponentChildren }) {
  const { dataset } = view.experiment.source;
  return (
    <>
      {children}
      {!!notes?.length && (
        <section class="case-notes" data-notes>
          <h2>{t("cases.notes")}</h2>
          {notes.map((note, index) => (
            <p key={index}>{pick(note)}</p>
          ))}
        </section>
      )}
      <p class="case-source aside" data-source>
        <b>{t("cases.source")}</b> {dataset && pick(dataset.source)}
      </p>
    </>
  );
}
