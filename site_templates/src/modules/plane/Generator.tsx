/** Generated sets of points. One that is not edited is replaced by the next, so the saved list stays short. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { Setup, TableData, Text } from "../../engine/protocol";
import { report } from "../../state/alerts";
import { ask } from "../../state/client";
import { type Experiment, isUntouched } from "../../state/experiment";
import { t } from "../../state/language";
import { openTable } from "../../state/opening";
import { experiment as latest } from "../../state/store";

const SHAPES = ["blobs", "xor", "circles", "moons", "diagonal"];
const FIRST: Recipe = { shape: "", noise: 0.5, seed: 1 };

interface Recipe {
  shape: string;
  noise: number;
  seed: number;
}

declare module "../../engine/protocol" {
  interface Methods {
    "plane.generate": [Recipe, { title: Text; table: TableData; setup: Setup }];
  }
}

const recipes = new WeakMap<TableData, Recipe>();

export function Generator({ experiment }: { experiment: Experiment }) {
  const [wanted, setWanted] = useState<Recipe | null>(null);
  const asking = useRef<AbortController>(null);
  useEffect(() => () => asking.current?.abort(), []);
  const recipe = wanted ?? recipes.get(experiment.source.table) ?? FIRST;
  const generate = async (part: Partial<Recipe>) => {
    const next = { ...recipe, ...part };
    asking.current?.abort();
    asking.current = new AbortController();
    const { signal } = asking.current;
    setWanted(next);
    try {
      const { title, table, setup } = await ask(experiment, "plane.generate", next, signal);
      if (signal.aborted) return;
      const open = latest.peek();
      recipes.set(table, next);
      await openTable(
        title,
        table,
        setup,
        open && recipes.has(open.source.table) && isUntouched(open) ? open.id : undefined,
      );
    } catch (error) {
      if (!signal.aborted) report(error);
    }
    if (!signal.aborted) setWanted(null);
  };
  return (
    <div class="generator">
      <div class="plane-row">
        <span class="aside">{t("plane.generate")}</span>
        {SHAPES.map((shape) => (
          <button
            type="button"
            key={shape}
            class="small"
            data-shape={shape}
            aria-pressed={shape === recipe.shape}
            onClick={() => generate({ shape })}
          >
            {t(`plane.shapes.${shape}`)}
          </button>
        ))}
      </div>
      {recipe.shape && (
        <div class="plane-row">
          <label class="slider">
            {t("plane.noise")}
            <input
              type="range"
              name="noise"
              min={0}
              max={1}
              step={0.05}
              value={recipe.noise}
              onInput={(event) => generate({ noise: event.currentTarget.valueAsNumber })}
            />
            <b>{recipe.noise.toFixed(2)}</b>
          </label>
          <label>
            {t("plane.seed")}
            <input
              type="number"
              name="seed"
              min={0}
              max={999999}
              required
              value={recipe.seed}
              onInput={({ currentTarget }) =>
                currentTarget.validity.valid && generate({ seed: currentTarget.valueAsNumber })
              }
            />
          </label>
        </div>
      )}
    </div>
  );
}
