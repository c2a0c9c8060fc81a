import { IconButton } from "../figures/Icon";
import { alert } from "../state/alerts";
import { t } from "../state/language";

export function AlertBar() {
  if (!alert.value) return null;
  const { message, remedies = [], calm } = alert.value;
  return (
    <div class={calm ? "notice alert calm" : "notice alert"} role={calm ? "status" : "alert"}>
      <div>
        <p>{message()}</p>
        {remedies.map(({ label, apply }) => (
          <button type="button" key={label()} onClick={apply}>
            {label()}
          </button>
        ))}
      </div>
      <IconButton icon="close" label={t("frame.dismiss")} onClick={() => (alert.value = null)} />
    </div>
  );
}
