import { html } from "lit";
import * as v from "valibot";
import { cellOf } from "../../lab/fields";
import type { View } from "../view";

export const extract: View = {
  name: "extract",
  label: "Extract",
  schema: v.strictObject({ cell: cellOf({}) }),
  hint: "",
  draw: () => html``,
  working: () => undefined,
};
