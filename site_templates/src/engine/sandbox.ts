/** Workers that can reach neither the network, nor storage, nor the page. */

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; worker-src data:";

export interface Sandboxed {
  /** Its other end arrives with the worker's first message. */
  port: MessagePort;
  stop(): void;
}

let frame: Promise<HTMLIFrameElement> | undefined;

/** A module worker that runs `source` under the sandbox's policy. `onError` hears what it fails to catch. */
export function spawn(source: Promise<string>, onError: (error: unknown) => void): Sandboxed {
  const talk = new MessageChannel();
  const control = new MessageChannel();
  control.port1.onmessage = ({ data }) => onError(data);
  frame ??= openFrame();
  Promise.all([frame, source])
    .then(([{ contentWindow }, text]) => contentWindow?.postMessage(text, "*", [talk.port2, control.port2]))
    .catch(onError);
  return {
    port: talk.port1,
    stop() {
      control.port1.postMessage("stop");
      control.port1.close();
      talk.port1.close();
    },
  };
}

function openFrame(): Promise<HTMLIFrameElement> {
  const element = document.createElement("iframe");
  element.hidden = true;
  element.setAttribute("sandbox", "allow-scripts");
  element.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">
    <script>(${keepWorkers})()</script>`;
  return new Promise((resolve) => {
    element.onload = () => resolve(element);
    document.body.append(element);
  });
}

/** Runs inside the frame, from its own text, so it may use nothing else in this file. */
function keepWorkers(): void {
  window.onmessage = ({ source, data, ports: [talk, control] }: MessageEvent<string>) => {
    if (source !== window.parent || !talk || !control) return;
    // Pyodide refuses a classic worker, and Chromium a module worker from a blob URL.
    const worker = new Worker(`data:text/javascript;charset=utf-8,${encodeURIComponent(data)}`, {
      type: "module",
    });
    worker.onerror = (event) => {
      event.preventDefault();
      control.postMessage(event.message || "worker error");
    };
    control.onmessage = () => worker.terminate();
    worker.postMessage(null, [talk]);
  };
}
