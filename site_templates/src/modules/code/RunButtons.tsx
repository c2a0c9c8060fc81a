import type { ComponentChildren } from "preact";
import { Icon } from "../../figures/Icon";
import { t } from "../../state/language";
import { running, stop } from "./runner";

interface Props {
  onRun: () => void;
  /** What the main button says, if not "Run". */
  label?: string;
  /** More buttons, which stand before Stop. */
  children?: ComponentChildren;
}

/** Running again while a job runs replaces that job. */
export function RunButtons({ onRun, label, children }: Props) {
  return (
    <div class="run-buttons">
      <button type="button" class="primary" data-action="run" title="Ctrl+Enter" onClick={onRun}>
        <Icon icon="play" />
        {label ?? t("code.run")}
      </button>
      {children}
      <button type="button" data-action="stop" disabled={!running.value} onClick={stop}>
        {t("code.stop")}
      </button>
    </div>
  );
}
