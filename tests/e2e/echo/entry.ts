import * as runtime from "../../../web/src/runtime";

Object.assign(window, { Wordglass: runtime });
