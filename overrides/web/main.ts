import { CruxCalculator } from "../../calculators/browser/element";
import { CruxTry } from "../../calculators/browser/example";
import { startPads } from "../../calculators/browser/pad";
import { startOffline } from "./offline/keeper";
import { startPageTools } from "./page-tools";
import { startPopUps } from "./pop-up";
import { startRouter } from "./router";
import { CruxScreen } from "./screen/element";
import { startSaving } from "./screen/saving";
import { startSearch } from "./search/start";
import { offerUndo } from "./toast";

startPageTools();
// These two see a click on a link before the router takes it.
startPopUps();
startSaving();
startRouter();
startSearch();
startPads();
document.addEventListener("undoable", (event) => offerUndo((event as CustomEvent).detail));
customElements.define("crux-calculator", CruxCalculator);
customElements.define("crux-try", CruxTry);
customElements.define("crux-screen", CruxScreen);
void startOffline();
