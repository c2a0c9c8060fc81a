/** A column's values by class. Each can be renamed and moved up the order. */

import { Swatch } from "../figures/classes";
import { IconButton } from "../figures/Icon";
import { type Experiment, withColumn } from "../state/experiment";
import { t } from "../state/language";
import { namesOf } from "../state/names";
import { change } from "../state/store";
import { ClassBar, total } from "./ClassBar";
import { attempt, withValueName } from "./changes";
import { Field } from "./fields";
import type { Profile } from "./replies";

interface Props {
  experiment: Experiment;
  index: number;
  profile: Profile;
  classes: string[];
}

export function Values({ experiment, index, profile, classes }: Props) {
  const { name, values, more_values } = profile;
  const isTarget = name === experiment.setup.settings.target;
  const most = Math.max(...values.map(({ counts }) => total(counts)));
  const moveUp = (place: number) => {
    const order = values.map((value) => value.name).filter(Boolean);
    order.splice(place - 1, 0, ...order.splice(place, 1));
    change((each) => withColumn(each, name, { order }));
  };
  return (
    <>
      <ul class="profile-rows values">
        {values.map((value, place) => {
          const shown = namesOf(experiment).value(name, value.name);
          const label = isTarget ? profile.classes.indexOf(value.name) : -1;
          return (
            <li key={value.name}>
              <span class="value">
                {label >= 0 && <Swatch index={label} />}
                <Field
                  name="value"
                  label={t("data.rename", { name: shown })}
                  value={value.name && shown}
                  placeholder={t("figure.missing")}
                  onCommit={(text) => attempt((each) => withValueName(each, index, values, value, text))}
                />
              </span>
              <ClassBar counts={value.counts} classes={classes} most={most} />
              <IconButton
                icon="back"
                label={t("data.move_up", { name: shown })}
                disabled={!place || !value.name}
                onClick={() => moveUp(place)}
              />
            </li>
          );
        })}
      </ul>
      {more_values > 0 && <p class="aside">{t("figure.other_values", { count: more_values })}</p>}
      <p class="aside">{t(isTarget ? "data.class_order" : "data.value_order")}</p>
    </>
  );
}
