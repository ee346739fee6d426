/** The controls of an open card: a stepper for each number, and a chip for each condition. */

import { useState } from "preact/hooks";
import { setByHand } from "../campaign/by-hand";
import { isWorked, titleOf, type WorkedCard } from "../campaign/card";
import { creaturesOf, type Gauge, gaugesOf } from "../campaign/state";
import { useCard } from "../campaign/store/hooks";
import * as store from "../campaign/store/store";
import { ownGauges, usedCards } from "../campaign/things";
import { Button } from "../ui/controls";
import { Gauges } from "./row-figures";
import { Stepper } from "./stepper";

/** As many as a fight holds. */
const MOST_CREATURES_LISTED = 100;

/** `whose` goes before each label, where several things' numbers are in one card. */
function Controls({
  card,
  gauges,
  whose = "",
}: {
  card: WorkedCard;
  gauges: Gauge[];
  whose?: string;
}) {
  const conditions = gauges.filter(({ tracker }) => tracker.condition);
  const tick = ({ key, tracker }: Gauge, isOn: boolean) =>
    store.change(
      card,
      setByHand(key, () => (isOn ? tracker.high : tracker.low)),
    );
  return (
    <>
      {gauges
        .filter(({ tracker }) => !(tracker.condition || tracker.units?.length))
        .map((gauge) => (
          <Stepper key={gauge.key} card={card} gauge={gauge} label={whose + gauge.tracker.label} />
        ))}
      {conditions.length > 0 && (
        <fieldset class="field" aria-label={`${whose}Conditions`}>
          <div class="chips checkbox">
            {conditions.map((gauge) => (
              <label key={gauge.key}>
                <input
                  type="checkbox"
                  checked={gauge.value > 0}
                  onChange={(event) => tick(gauge, event.currentTarget.checked)}
                />
                {gauge.tracker.label}
              </label>
            ))}
          </div>
        </fieldset>
      )}
    </>
  );
}

function UsedControls({ id }: { id: string }) {
  const card = useCard(id);
  if (!isWorked(card)) return null;
  return <Controls card={card} gauges={gaugesOf(card)} whose={`${titleOf(card)}: `} />;
}

function Creature({ card, name, prefix }: { card: WorkedCard; name: string; prefix: string }) {
  const [open, setOpen] = useState(false);
  const gauges = gaugesOf(card, prefix);
  return (
    <details class="fold creature" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <span>{name}</span> <Gauges gauges={gauges} />
      </summary>
      {open && (
        <div class="card-trackers">
          <Controls card={card} gauges={gauges} whose={`${name}: `} />
        </div>
      )}
    </details>
  );
}

export function Steppers({ card }: { card: WorkedCard }) {
  const creatures = creaturesOf(card);
  const [listed, setListed] = useState(MOST_CREATURES_LISTED);
  if (creatures.length) {
    return (
      <div>
        {creatures.slice(0, listed).map((each) => (
          <Creature key={each.prefix} card={card} {...each} />
        ))}
        {creatures.length > listed && <Button act={() => setListed(2 * listed)}>Show more</Button>}
      </div>
    );
  }
  return (
    <div class="card-trackers">
      {usedCards(card).map(({ id }) => (
        <UsedControls key={id} id={id} />
      ))}
      <Controls card={card} gauges={ownGauges(card)} />
    </div>
  );
}
