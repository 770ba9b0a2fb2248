export { engine } from "./engine";
export { InputError, LabError } from "./errors";
export type { WorkspaceState } from "./update";
export { type CallOptions, Workspace } from "./workspace";
