// The two places where a worker runs: in the page for the lab, and in a sandbox for users' code.
import type { Answer } from "./worker/main";
import source from "./worker/main.ts?source";

export interface Thread {
  postMessage(message: unknown, transfer: Transferable[]): void;
  terminate(): void;
}

export type Spawn = (hear: (answer: Answer) => void) => Thread;

// Only a data: worker both obeys its page's security policy and is shut out of its storage.
const address = () => `data:text/javascript,${encodeURIComponent(source)}`;

export const inPage: Spawn = (hear) => {
  const worker = new Worker(address(), { type: "module" });
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = (event) => {
    event.preventDefault();
    hear({ crash: event.message });
  };
  return worker;
};

const NO_NETWORK = "default-src 'none'; script-src 'wasm-unsafe-eval' data:; worker-src data:";

/** All that runs in the sandbox's own window. It is sent as text, so it can refer to nothing here. */
function relay({ data: address, ports: [port] }: MessageEvent<string>): void {
  const worker = new Worker(address, { type: "module" });
  // WebKit collects the two if only they refer to each other.
  Object.assign(window, { worker, port });
  port.onmessage = ({ data }) => worker.postMessage(data);
  worker.onmessage = ({ data }) => port.postMessage(data);
  worker.onerror = ({ message }) => port.postMessage({ crash: message });
}

/**
 * The lab's policy allows its own site, and a page that embeds the lab may have none. So this
 * worker belongs to a frame whose policy allows nothing. It ends when the frame leaves `holder`.
 */
export function inSandbox(holder: ParentNode): Spawn {
  return (hear) => {
    const { port1: port, port2: farPort } = new MessageChannel();
    const script = `addEventListener("message", ${relay}, { once: true })`;
    const frame = document.createElement("iframe");
    frame.sandbox.add("allow-scripts");
    frame.style.display = "none";
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${NO_NETWORK}">
      <script src="data:text/javascript,${encodeURIComponent(script)}"></script>`;
    const loaded = new Promise((resume) => frame.addEventListener("load", resume)).then(() => {
      frame.contentWindow?.postMessage(address(), "*", [farPort]);
      frame.onload = () => hear({ crash: "the lab was moved in its page" });
    });
    holder.prepend(frame);
    port.onmessage = ({ data }) => hear(data);
    return {
      postMessage: (message, transfer) => loaded.then(() => port.postMessage(message, transfer)),
      terminate() {
        port.close();
        frame.remove();
      },
    };
  };
}
