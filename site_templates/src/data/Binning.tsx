/** A numeric column: its histogram, and the ways to cut it into bins. */

import type { Bins, ColumnSettings } from "../engine/protocol";
import { IconButton } from "../figures/Icon";
import { alert } from "../state/alerts";
import { t } from "../state/language";
import { change } from "../state/store";
import { ClassBar, total } from "./ClassBar";
import { reread } from "./changes";
import { Choice, Field } from "./fields";
import { Histogram } from "./Histogram";
import type { Profile, Spread } from "./replies";

const METHODS = ["none", "width", "frequency", "entropy", "cuts"] as const;
const [FEWEST_BINS, USUAL_BINS, MOST_BINS] = [2, 3, 20];

interface Props {
  column: ColumnSettings;
  isTarget: boolean;
  profile: Profile;
  spread: Spread;
  classes: string[];
}

export function Binning({ column: { name, bins }, isTarget, profile, spread, classes }: Props) {
  const cuts = !bins ? [] : bins.method === "cuts" ? bins.cuts : profile.cuts;
  const count = bins?.count ?? USUAL_BINS;
  const set = (next: Bins | null, gesture?: string) =>
    change((each) => reread(each, name, { bins: next }), gesture);
  const setCuts = (points: number[], gesture?: string) =>
    set({ method: "cuts", count, cuts: [...new Set(points)].sort((a, b) => a - b) }, gesture);

  function choose(method: (typeof METHODS)[number]): void {
    if (method === "cuts") setCuts(cuts.length ? cuts : [spread.median]);
    else set(method === "none" ? null : { method, count, cuts: [] });
  }

  function type(text: string): void {
    const words = text
      .normalize("NFKC")
      .replaceAll("−", "-")
      .replaceAll("。", ".")
      .split(/[\s,;、]+/)
      .filter(Boolean);
    const wrong = words.find((word) => !Number.isFinite(Number(word)));
    if (wrong) alert.value = { message: () => t("data.refused.cut", { text: wrong }) };
    else if (words.length) setCuts(words.map(Number));
    else set(null);
  }

  return (
    <>
      <Histogram spread={spread} classes={classes} cuts={cuts} onCuts={setCuts} />
      <Choice
        name="bins"
        options={METHODS}
        value={bins?.method ?? "none"}
        disabled={isTarget ? ["entropy"] : []}
        onChange={choose}
      />
      <p class="aside">{t(`data.bins_help.${bins?.method ?? (isTarget ? "target" : "none")}`)}</p>
      {bins && (
        <div class="setting">
          <span>{t("data.cuts")}</span>
          <Field
            name="cuts"
            label={t("data.cuts")}
            value={cuts.join(", ")}
            placeholder={t("data.no_cuts")}
            onCommit={type}
          />
          {(bins.method === "width" || bins.method === "frequency") && (
            <span class="group">
              <IconButton
                icon="minus"
                label={t("data.fewer_bins")}
                disabled={count <= FEWEST_BINS}
                onClick={() => set({ ...bins, count: count - 1 })}
              />
              {t("data.bin_count", { count })}
              <IconButton
                icon="plus"
                label={t("data.more_bins")}
                disabled={count >= MOST_BINS}
                onClick={() => set({ ...bins, count: count + 1 })}
              />
            </span>
          )}
        </div>
      )}
      {bins && profile.cuts.length > 0 && (
        <ul class="profile-rows bins">
          {profile.bins.map((counts, index) => (
            <li key={index}>
              <span>{profile.bin_names[index]}</span>
              <ClassBar counts={counts} classes={classes} most={Math.max(...profile.bins.map(total))} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
