export { engine } from "./engine";
export { LabError } from "./errors";
export type { WorkspaceState } from "./update";
export { type CallOptions, Workspace } from "./workspace";
