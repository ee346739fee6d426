import { CruxBestiary } from "./bestiary/list";
import { startStatBlocks } from "./bestiary/stat-block";
import { CruxCalculator } from "./calculator/element";
import { CruxTry } from "./calculator/example";
import { CruxFight } from "./fight/element";
import { startOffline } from "./offline/keeper";
import { startPageTools } from "./pages/page-tools";
import { startPinning } from "./pages/pinning";
import { startPopUps } from "./pages/pop-up";
import { startRouter } from "./pages/router";
import { CruxScreen } from "./screen/element";
import { startSearch } from "./search/start";
import { CruxTalents } from "./talents/filter";

startPageTools();
// This sees a click on a link before the router takes it.
startPopUps();
startPinning();
startRouter();
startSearch();
startStatBlocks();
customElements.define("crux-bestiary", CruxBestiary);
customElements.define("crux-calculator", CruxCalculator);
customElements.define("crux-try", CruxTry);
customElements.define("crux-fight", CruxFight);
customElements.define("crux-screen", CruxScreen);
customElements.define("crux-talents", CruxTalents);
void startOffline();
