/** The site's other files, fetched as classic scripts because `file://` allows nothing else. */

declare global {
  /** Called by every payload script with its logical name and its content. */
  var id3labDeliver: (name: string, content: unknown) => void;
}

const delivered = new Map<string, unknown>();
const loads = new Map<string, Promise<unknown>>();

globalThis.id3labDeliver = (name, content) => delivered.set(name, content);

/** The content of the payload script with this logical name. It is read once, unless reading fails. */
export function load<T>(name: string): Promise<T> {
  let content = loads.get(name);
  if (!content) {
    content = runScript(name);
    loads.set(name, content);
    content.catch(() => loads.delete(name));
  }
  return content as Promise<T>;
}

/** The exports of `lazy/NAME.ts`, with its styles added to the page. */
export async function loadChunk<T>(name: string): Promise<T> {
  const { exports, css } = await load<{ exports: T; css: string }>(`${name}.js`);
  const id = `styles-of-${name}`;
  if (css && !document.getElementById(id)) {
    document.head.append(Object.assign(document.createElement("style"), { id, textContent: css }));
  }
  return exports;
}

async function runScript(name: string): Promise<unknown> {
  const script = Object.assign(document.createElement("script"), { src: addressOf(name) });
  await new Promise((settle) => {
    script.onload = script.onerror = settle;
    document.head.append(script);
  });
  script.remove();
  if (!delivered.has(name)) throw new Error(`${script.getAttribute("src")} is missing or damaged`);
  return delivered.get(name);
}

function addressOf(name: string): string {
  const boot: { files: Record<string, string> } = JSON.parse(
    document.getElementById("boot")?.textContent ?? "",
  );
  if (!Object.hasOwn(boot.files, name)) throw new Error(`${name} is not a file of this site`);
  return boot.files[name] as string;
}

/** The core's source and its bytecode, each a zip in base64. */
export const loadCore = (): Promise<string[]> =>
  Promise.all([load<string>("id3core.js"), load<string>("id3core-bytecode.js")]);
