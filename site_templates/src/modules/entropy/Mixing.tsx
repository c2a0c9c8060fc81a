/** Entropy in motion: a jar, a plot and a formula that all follow one mixture of classes. */

import { useState } from "preact/hooks";
import { inClassOrder, Swatch } from "../../figures/classes";
import { Formula } from "../../figures/Formula";
import { Icon } from "../../figures/Icon";
import { nodeOf } from "../../figures/tree/shape";
import { bits, t } from "../../state/language";
import { namesOf } from "../../state/names";
import type { View } from "../../state/store";
import { useReply } from "../../state/useReply";
import { Curve } from "./Curve";
import { Jar } from "./Jar";
import { type Mark, mixturesOf } from "./mixtures";
import { ShareBars } from "./ShareBars";
import { Triangle } from "./Triangle";
import { useMixing } from "./useMixing";

const CLASS_COUNTS = [2, 3, 4, 8];

export function Mixing({ view, node }: { view: View; node: number }) {
  const { experiment, tree } = view;
  const [tried, setTried] = useState<number | null>(null);
  const [gini, setGini] = useState(false);
  // A table of one class is shown with an empty second one.
  const own = Math.max(2, tree.classes.length);
  const size = tried ?? own;
  const places = Array.from({ length: size }, (_, index) => index);
  const countsAt = (id: number) => {
    const counts = inClassOrder(tree.classes, nodeOf(tree, id).counts);
    return places.map((index) => (size === own ? (counts[index] ?? 0) : size - index));
  };
  const names = places.map((index) => {
    const name = size === own ? tree.classes[index] : undefined;
    return name === undefined
      ? t("entropy.mix.class", { number: index + 1 })
      : namesOf(experiment).value(tree.target, name);
  });
  const useMark = (id: number, name: string, wanted: boolean): Mark[] =>
    mixturesOf(useReply(experiment, "entropy.mixture", wanted ? { counts: countsAt(id) } : null)).map(
      (mixture) => ({ name, mixture }),
    );
  const marks = [
    ...useMark(0, t("entropy.mix.table"), size === own),
    ...useMark(node, t("entropy.mix.node"), size === own && node !== 0),
  ];
  const mixing = useMixing(experiment, countsAt(node));
  const { mixture, curve, dragged, most, playing } = mixing;
  if (!mixture) return <div class="mixing" aria-busy />;
  const mood = mixture.kind === "mixed" && !mixing.moved && size === own ? "own" : mixture.kind;
  return (
    <>
      <p class="narration" aria-live={playing ? "off" : "polite"} data-narration>
        {t(`entropy.mix.${mood}`, { bits: bits(mixture.entropy), most: bits(most), count: size })}
      </p>
      <div class="mixing" data-entropy={mixture.entropy}>
        <Jar dots={mixture.dots} />
        {size === 3 ? (
          <Triangle {...{ experiment, mixture, marks, names, gini }} onJump={mixing.jump} />
        ) : (
          <Curve
            {...{ curve, mixture, marks, dragged, most, gini }}
            name={names[dragged] ?? ""}
            onDrag={(share) => mixing.drag(dragged, share)}
          />
        )}
        {size > 3 && <ShareBars mixture={mixture} />}
      </div>
      <div class="class-terms">
        {mixture.terms.map(({ share, tex }, index) => (
          <div key={index} data-term={index}>
            <span class="name">
              <Swatch index={index} />
              {names[index]}
            </span>
            <input
              type="range"
              name="share"
              aria-label={t("entropy.mix.share_of", { name: names[index] ?? "" })}
              min={0}
              max={1}
              step={0.01}
              value={share}
              onInput={(event) => mixing.drag(index, event.currentTarget.valueAsNumber)}
            />
            <Formula tex={tex} />
          </div>
        ))}
      </div>
      <p class="class-sum">
        {gini && (
          <span data-gini={mixture.gini}>{t("entropy.mix.gini_is", { gini: bits(mixture.gini) })}</span>
        )}
        <Formula tex={mixture.tex} />
      </p>
      <div class="player">
        <button type="button" class="primary" data-action="play" onClick={mixing.togglePlay}>
          <Icon icon={playing ? "pause" : "play"} />
          {t(playing ? "player.pause" : "player.play")}
        </button>
        <button type="button" data-action="reset" disabled={!mixing.moved} onClick={mixing.reset}>
          {t("entropy.mix.reset")}
        </button>
        <select
          name="classes"
          aria-label={t("entropy.mix.how_many")}
          value={size}
          onChange={({ currentTarget: { value } }) => setTried(Number(value) === own ? null : Number(value))}
        >
          {[...new Set([own, size, ...CLASS_COUNTS])]
            .sort((a, b) => a - b)
            .map((count) => (
              <option key={count} value={count}>
                {t(count === tree.classes.length ? "entropy.mix.own_classes" : "entropy.mix.classes", {
                  count,
                })}
              </option>
            ))}
        </select>
        <label>
          <input type="checkbox" name="gini" checked={gini} onChange={() => setGini(!gini)} />
          {t("entropy.mix.gini")}
        </label>
      </div>
    </>
  );
}
