import { html } from "lit";
import * as v from "valibot";
import { cellOf } from "../../lab/fields";
import type { View } from "../view";

export const exercises: View = {
  name: "exercises",
  label: "Exercises",
  schema: v.strictObject({ cell: cellOf({}) }),
  hint: "",
  draw: () => html``,
  working: () => undefined,
};
