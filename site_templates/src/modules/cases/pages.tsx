/** What each page of a case draws. Nearly every figure is another module's. */

import type { ComponentChildren } from "preact";
import { Legend } from "../../figures/classes";
import { RowsTable } from "../../figures/RowsTable";
import { Sandbox } from "../../figures/sandbox/Sandbox";
import { ConfusionMatrix } from "../../figures/scores/ConfusionMatrix";
import { Scores } from "../../figures/scores/Scores";
import { TableSummary } from "../../figures/TableSummary";
import { TreeFigure } from "../../figures/tree/TreeFigure";
import { tableOf } from "../../state/experiment";
import { pick, t } from "../../state/language";
import { namesOf } from "../../state/names";
import type { Case } from "../../state/sources";
import { select, selected, type View } from "../../state/store";
import { Mixing } from "../entropy/Mixing";
import { Changed } from "./Changed";
import { Controls } from "./Controls";
import { Groups } from "./Groups";
import { Pruned } from "./Pruned";
import type { Changes, Page, PageId, Story } from "./replies";
import { Choice, EntropyByHand, Gain, GainByHand, GainSentence, TwoColumns, Verdict } from "./Working";

interface Given {
  view: View;
  study: Case;
  story?: Story;
  changes?: Changes;
}

interface Parts {
  figure: ComponentChildren;
  /** In place of the story's text for the page. */
  text?: Page;
  /** In place of the text's main point. */
  lead?: ComponentChildren;
  side?: ComponentChildren;
}

const classNames = ({ experiment, tree }: View, classes = tree.classes) =>
  classes.map((name) => namesOf(experiment).value(tree.target, name));

const legend = ({ experiment, tree }: View) => <Legend tree={tree} names={namesOf(experiment)} />;

export const PAGES: Record<PageId, (given: Given) => Parts> = {
  data: ({ view }) => ({
    figure: <RowsTable view={view} rows={[...Array(tableOf(view.experiment).data.rows).keys()]} />,
  }),
  attributes: ({ view }) => ({ figure: <TableSummary view={view} /> }),
  entropy: ({ view }) => ({ figure: <Mixing view={view} node={0} />, side: <EntropyByHand view={view} /> }),
  gain: ({ view }) => ({
    lead: <GainSentence view={view} />,
    figure: <Gain view={view} />,
    side: <GainByHand view={view} />,
  }),
  choice: ({ view }) => ({
    lead: selected.value > 0 && <Verdict view={view} />,
    figure: <Choice view={view} />,
  }),
  tree: ({ view }) => ({
    figure: (
      <TreeFigure
        tree={view.tree}
        names={namesOf(view.experiment)}
        selected={selected.value}
        onSelect={select}
      >
        {legend(view)}
      </TreeFigure>
    ),
  }),
  pruning: ({ view, story }) => ({ figure: story?.full && <Pruned view={view} full={story.full} /> }),
  plane: ({ view, study, story }) => ({
    figure: story?.pages.plane && <TwoColumns view={view} columns={study.brief.plane} />,
  }),
  predict: ({ view, study }) => ({
    lead: t("cases.predict"),
    figure: <Sandbox view={view} start={new Map(Object.entries(study.brief.sample))} />,
  }),
  says: ({ view, story }) => ({
    figure: story && (
      <>
        {legend(view)}
        <Groups
          title={t("cases.rule")}
          bars={t("cases.mix")}
          classes={classNames(view)}
          groups={story.groups}
          rare={story.rare}
        />
      </>
    ),
  }),
  trust: ({ view, story }) => {
    const scores = story?.scores;
    const classes = classNames(view, scores?.classes);
    return {
      figure: scores && (
        <div class="case-scores">
          <ConfusionMatrix classes={classes} matrix={scores.tree.matrix} />
          <Scores classes={classes} tree={scores.tree} baseline={scores.baseline} />
        </div>
      ),
    };
  },
  fairness: ({ view, story }) => ({
    figure: story?.sensitive && (
      <>
        {legend(view)}
        {story.sensitive.map(({ title, groups }, index) => (
          <Groups
            key={index}
            title={pick(title)}
            bars={t("cases.answers")}
            classes={classNames(view)}
            groups={groups}
            rare={story.rare}
          />
        ))}
      </>
    ),
  }),
  change: ({ view, changes }) => ({
    text: changes?.page,
    lead: !changes && t("cases.invite"),
    figure: <Changed view={view} changes={changes} />,
    side: <Controls view={view} />,
  }),
};
