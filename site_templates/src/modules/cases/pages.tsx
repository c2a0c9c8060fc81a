/** What each page of a case draws. Nearly every figure is another module's. */

import type { ComponentChildren } from "preact";
import { Legend } from "../../figures/classes";
import { RowsTable } from "../../figures/RowsTable";
import { ConfusionMatrix } from "../../figures/scores/ConfusionMatrix";
import { Scores } from "../../figures/scores/Scores";
import { TableSummary } from "../../figures/TableSummary";
import { TreeFigure } from "../../figures/tree/TreeFigure";
import { TreePair } from "../../figures/tree/TreePair";
import { tableOf } from "../../state/experiment";
import { percent, pick, t } from "../../state/language";
import { namesOf } from "../../state/names";
import type { Case } from "../../state/sources";
import { select, selected, type View } from "../../state/store";
import { Changed } from "./Changed";
import { Controls } from "./Controls";
import { Groups } from "./Groups";
import type { Changes, Page, PageId, Story } from "./replies";
import { Choice, Gain, GainByHand, GainSentence, TwoColumns, Whole } from "./Working";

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
  /** The main point, where there is no text. */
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
  entropy: ({ view }) => ({ figure: <Whole view={view} /> }),
  gain: ({ view }) => ({
    lead: <GainSentence view={view} />,
    figure: <Gain view={view} />,
    side: <GainByHand view={view} />,
  }),
  choice: ({ view }) => ({ figure: <Choice view={view} /> }),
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
  pruning: ({ view, story }) => ({
    figure: story?.full && (
      <TreePair
        view={view}
        sides={[
          { id: "full", title: t("cases.full"), tree: story.full.tree },
          { id: "pruned", title: t("cases.pruned"), tree: view.tree },
        ]}
        more={[{ title: t("cases.held"), cells: story.full.held.map(percent) }]}
      />
    ),
  }),
  plane: ({ view, study, story }) => ({
    figure: story?.pages.plane && <TwoColumns view={view} columns={study.brief.plane} />,
  }),
  predict: ({ view }) => ({ lead: t("cases.predict"), figure: legend(view) }),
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
    lead: t("cases.invite"),
    figure: <Changed view={view} changes={changes} />,
    side: <Controls view={view} />,
  }),
};
