import { html } from "lit";
import * as v from "valibot";
import { cellOf } from "../../lab/fields";
import type { View } from "../view";

export const patterns: View = {
  name: "patterns",
  label: "Patterns",
  schema: v.strictObject({ cell: cellOf({}) }),
  hint: "",
  draw: () => html``,
  working: () => undefined,
};
