// Starts the worker where it can reach nothing. A `data:` worker has an origin of its own, so it
// cannot see the site's cookies or storage. It inherits the content security policy of whoever
// makes it, so a hidden frame makes it, under a policy that allows no request at all.

import { manifest } from "../manifest.js";

export const NOT_STARTED = "The worker did not start.";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src data:";

// A runaway allocation must end in a MemoryError, before the browser kills the tab. No honest
// request adds this much to Python's heap. In WebAssembly's pages of 64 kB, it is 512 MB.
const MOST_GROWTH = 8192;

// The worker reports its own errors: the browser's event for an early one can lack the message.
const WORKER = `onerror = (message) => {
  postMessage(message);
  return true;
};
onmessage = ({ data: manifest, ports: [port] }) => {
  const { grow } = WebAssembly.Memory.prototype;
  let room = ${MOST_GROWTH};
  port.addEventListener("message", () => (room = ${MOST_GROWTH}));
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (pages > room) throw new RangeError("The heap is growing too fast.");
    room -= pages;
    return grow.call(this, pages);
  };

  const early = [];
  port.onmessage = ({ data }) => {
    if (data.name !== "worker") return early.push(data);
    const source = new TextDecoder().decode(data.bytes);
    new Function(source + ";return worker")().serve(port, manifest, early);
  };
};`;

const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
  onmessage = ({ source, data, ports: [port, alarm] }) => {
    if (source !== parent) return;
    onerror = (message) => alarm.postMessage(message);
    self.worker = new Worker("data:text/javascript,${encodeURIComponent(WORKER)}", { type: "module" });
    worker.onmessage = (event) => alarm.postMessage(event.data);
    worker.onerror = () => alarm.postMessage("${NOT_STARTED}");
    worker.postMessage(data, [port]);
  };
</script>`;

/**
 * @param {(reply: string) => void} onReply
 * @param {(cause: string) => void} onCrash
 */
export function startWorker(onReply, onCrash) {
  const talk = new MessageChannel();
  const alarm = new MessageChannel();
  talk.port1.onmessage = ({ data }) => onReply(data);
  alarm.port1.onmessage = ({ data }) => onCrash(data);

  const frame = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: FRAME });
  frame.onload = () => {
    // Not as a tail call: Safari would then give the frame itself as the message's source.
    frame.contentWindow?.postMessage(manifest, "*", [talk.port2, alarm.port2]);
  };
  document.body.append(frame);

  const life = new AbortController();
  return {
    ended: life.signal,
    /** @param {string | import("../types").Parcel} message A parcel's bytes move to the worker. */
    send: (message) =>
      talk.port1.postMessage(message, typeof message === "string" ? [] : [message.bytes]),
    terminate() {
      life.abort();
      talk.port1.close();
      alarm.port1.close();
      frame.remove(); // A worker ends with the document that made it.
    },
  };
}
