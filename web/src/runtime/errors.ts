/** A failure whose message is written for the user. */
export class LabError extends Error {
  override name = "LabError";
}
