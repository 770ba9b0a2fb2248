// The run-time side of a SCORM 1.2 package.

interface Api {
  LMSInitialize(nothing: ""): string;
  LMSSetValue(element: string, value: string): string;
  LMSCommit(nothing: ""): string;
  LMSFinish(nothing: ""): string;
}

/** The platform puts `API` on a window above the lesson's, or above the one that opened it. */
function apiAbove(start: Window | null): Api | undefined {
  for (let at = start; at; at = at.parent === at ? null : at.parent) {
    try {
      if ("API" in at) return at.API as Api;
    } catch {
      // That window is of another origin.
    }
  }
  return undefined;
}

/** Tell the platform that the lab has been opened, and later that it is closed. */
export function reportToPlatform(): void {
  const api = apiAbove(window) ?? apiAbove(top?.opener);
  if (!api) return;
  api.LMSInitialize("");
  api.LMSSetValue("cmi.core.lesson_status", "completed");
  api.LMSCommit("");
  addEventListener("pagehide", () => api.LMSFinish(""), { once: true });
}
