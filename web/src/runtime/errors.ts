/** A failure whose message is written for the user. */
export class LabError extends Error {
  override name = "LabError";
}

/** The text or a setting rules out an answer, so asking again would not help. */
export class InputError extends LabError {
  override name = "InputError";
}

/** The answer is for work that other work has replaced, and nobody waits for it. */
export class OutdatedError extends LabError {
  override name = "OutdatedError";
}
