export { base64Of, bytesOf } from "./base64";
export { engine } from "./engine";
export { InputError, LabError, OutdatedError } from "./errors";
export { isInstalled } from "./installed";
export * as files from "./load";
export type { WorkspaceState } from "./update";
export { type CallOptions, Workspace } from "./workspace";
