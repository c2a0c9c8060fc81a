/** Every case's question above its tree. Looking at them leaves the experiment alone. */

import { useEffect, useMemo, useState } from "preact/hooks";
import { boot, type Dataset } from "../../boot";
import { load } from "../../engine/files";
import type { Outline, TableData, Text } from "../../engine/protocol";
import { Legend } from "../../figures/classes";
import { report } from "../../state/alerts";
import { isAsBuilt } from "../../state/experiment";
import { language, pick, t } from "../../state/language";
import { Names } from "../../state/names";
import { openCase } from "../../state/opening";
import type { View } from "../../state/store";
import { Icicle } from "./Icicle";

interface Card {
  question: Text;
  tree: Outline;
  labels: TableData["labels"];
}

interface Props {
  view: View;
  onOpened: (dataset: string) => void;
}

export function Gallery(props: Props) {
  return (
    <div class="case-gallery">
      <header>
        <h1>{t("cases.title")}</h1>
        <p class="aside">{t(boot.cases.length ? "cases.intro" : "cases.none")}</p>
      </header>
      <ol>
        {boot.cases.map(({ dataset, card }) => (
          <Entry
            key={dataset}
            {...props}
            file={card}
            dataset={boot.datasets.find(({ id }) => id === dataset) as Dataset}
          />
        ))}
      </ol>
    </div>
  );
}

function Entry({
  view: { experiment },
  onOpened,
  dataset,
  file,
}: Props & { dataset: Dataset; file: string }) {
  const [card, setCard] = useState<Card>();
  useEffect(() => void load<Card>(file).then(setCard, report), [file]);
  const names = useMemo(() => card && new Names(card.labels, language.value), [card, language.value]);
  const open = () => openCase(dataset).then(() => onOpened(dataset.id));
  return (
    <li data-case={dataset.id} aria-busy={!card}>
      <header>
        <div>
          <p class="aside">
            {pick(dataset.title)} · {t("cases.size", { rows: dataset.rows })}
          </p>
          <h2>{card && pick(card.question)}</h2>
        </div>
        {experiment.source.id === dataset.id && !isAsBuilt(experiment) && (
          <button type="button" data-action="resume" onClick={() => onOpened(dataset.id)}>
            {t("cases.resume")}
          </button>
        )}
        <button type="button" class="primary" data-action="open" onClick={open}>
          {t("cases.open")}
        </button>
      </header>
      <p class="aside">{pick(dataset.description)}</p>
      {card && names && (
        <>
          <Icicle tree={card.tree} names={names} named={3} />
          <Legend tree={card.tree} names={names} />
        </>
      )}
    </li>
  );
}
