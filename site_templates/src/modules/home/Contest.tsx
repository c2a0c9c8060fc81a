/** The attributes try a node's rows in turn, from the weakest up, and it rests on the one that was chosen. */

import { useEffect, useState } from "preact/hooks";
import { scoreName } from "../../figures/scoring";
import { nodeOf } from "../../figures/tree/shape";
import { bits, pick, t } from "../../state/language";
import { namesOf } from "../../state/names";
import type { View } from "../../state/store";
import { useReply } from "../../state/useReply";
import { Sorting } from "./Sorting";

const ENTRANTS = 4;
const TURN_MS = 1250;

export function Contest({ view: { experiment, tree }, node: id }: { view: View; node: number }) {
  const detail = useReply(experiment, "tree.node", { node: id });
  const [node, names] = [nodeOf(tree, id), namesOf(experiment)];
  const entrants = (detail?.ranking ?? [])
    .filter((name, place) => place < ENTRANTS || name === node.attribute)
    .flatMap((name) => detail?.candidates.find(({ attribute }) => attribute === name) ?? []);
  const [turn, setTurn] = useState(() =>
    matchMedia("(prefers-reduced-motion: reduce)").matches ? Infinity : 0,
  );
  const [picked, setPicked] = useState<string>();
  const running = turn < entrants.length && picked === undefined;
  useEffect(() => {
    if (!running) return;
    const timer = setTimeout(() => setTurn(turn + 1), turn ? TURN_MS : TURN_MS / 2);
    return () => clearTimeout(timer);
  }, [turn, running]);
  const named = (name?: string | null) => entrants.find(({ attribute }) => attribute === name);
  const resting = named(picked) ?? named(node.attribute) ?? entrants[0];
  const shown = running ? entrants[entrants.length - turn] : resting;
  const highest = Math.max(1e-9, ...entrants.map(({ score }) => score));
  const verdict = detail?.sentences[detail.verdict];
  const name = names.column(node.attribute ?? "");
  return (
    <section class="why-root" aria-busy={!detail}>
      <h2>
        {node.attribute === null ? t("home.why_leaf") : t(id ? "home.why_here" : "home.why_root", { name })}
      </h2>
      <Sorting {...{ tree, names }} counts={node.counts} candidate={shown} />
      {entrants.length > 0 && <p class="aside">{t("home.scores", { score: scoreName(tree) })}</p>}
      <div class="entrants">
        {entrants.map(({ attribute, score, excluded }, place) => (
          <button
            key={attribute}
            type="button"
            data-entrant={attribute}
            aria-pressed={attribute === shown?.attribute}
            onClick={() => setPicked(attribute)}
          >
            <span>
              {names.column(attribute)}
              {excluded && <small class="tag">{t(`tree.ranking.excluded.${excluded}`)}</small>}
            </span>
            <span
              class="score"
              style={{
                width: `${running && place < entrants.length - turn ? 0 : (100 * Math.max(0, score)) / highest}%`,
              }}
            />
            <span>{bits(score)}</span>
          </button>
        ))}
      </div>
      <p data-narration>{verdict && pick(verdict)}</p>
    </section>
  );
}
