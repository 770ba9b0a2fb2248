import "./hosting/head-start";
import { WordglassLab } from "./lab/element";
import { define } from "./parts/define";
import { addFonts } from "./styles";

if (!customElements.get("wordglass-lab")) addFonts();
define("wordglass-lab", WordglassLab);
