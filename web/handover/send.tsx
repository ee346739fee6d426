/** Hands a character over: as a QR code, a link or a file. */

import { useMemo, useState } from "preact/hooks";
import { type CalculatorCard, titleOf } from "../campaign/card";
import { deliver } from "../campaign/files/export";
import { writeFragment } from "../campaign/handover/link";
import { type Parcel, parcelOf, type Side } from "../campaign/handover/parcel";
import { campaign } from "../campaign/merge/importing";
import { Button } from "../ui/controls";
import { Dialog, openDialog } from "../ui/dialog";
import { ROOT } from "../ui/dom";
import { canSend, save, share } from "../ui/files";
import { useWhileShown } from "../ui/hooks";
import type { Code } from "./code";

/** The page that each side's link opens on the other's device. */
const OPENS = { player: "screen/", GM: "sheet/" };

/** Black on white in either theme, which every scanner reads. */
const LOOK = { on: [0, 0, 0], off: [255, 255, 255], scale: 8 } as const;

const linkTo = async (parcel: Parcel) =>
  `${ROOT}${OPENS[parcel.from]}${await writeFragment(parcel)}`;

function advice(code: Code | undefined | null, from: Side): string {
  if (code === null) return "The code could not be loaded. The link and the file still work.";
  if (!code) return "This is too much for a code that a phone can scan. Send the file or the link.";
  const scan = `${from === "GM" ? "The player" : "The GM"} scans this with a phone's camera.`;
  return code.isPartial
    ? `${scan} It has only the latest changes. For someone who is far behind, send the file or the link.`
    : scan;
}

function Ways({ card, from }: { card: CalculatorCard; from: Side }) {
  const [link, setLink] = useState("");
  const [drawn, setDrawn] = useState<{ code?: Code | null }>();
  useWhileShown(() => {
    const parcel = parcelOf(card.id, campaign(), from);
    void linkTo(parcel).then(setLink);
    void import("./code")
      .then(({ codeFor }) => codeFor(parcel, linkTo))
      .catch(() => null)
      .then((code) => setDrawn({ code }));
  });
  const image = useMemo(() => drawn?.code?.modules.toDataURL(LOOK), [drawn]);
  // Chrome shares a .txt file, and no .json.
  const file = () => new File([`${link}\n`], `${titleOf(card)}.txt`, { type: "text/plain" });
  return (
    <>
      <div class="code" hidden={drawn && !drawn.code}>
        {image && <img src={image} alt={`QR code for ${titleOf(card)}`} />}
      </div>
      <div class="ways">
        <button type="button" class="button" disabled={!link} data-copy={link}>
          Copy link
        </button>
        <Button look="" disabled={!link} act={() => deliver(file(), canSend() ? share : save)}>
          {canSend() ? "Send file" : "Save file"}
        </Button>
      </div>
      <p class="aside" role="status">
        {drawn && advice(drawn.code, from)} {drawn && card.note && "Your note is not sent."}
      </p>
    </>
  );
}

function Send({ cards, from }: { cards: CalculatorCard[]; from: Side }) {
  const [card, setCard] = useState(cards[0] as CalculatorCard);
  return (
    <Dialog title={`${titleOf(card)}, for ${from === "GM" ? "the player" : "the GM"}`}>
      {cards.length > 1 && (
        <fieldset class="field" aria-label="Character">
          <div class="chips">
            {cards.map((each) => (
              <label key={each.id}>
                <input
                  type="radio"
                  name="character"
                  checked={each === card}
                  onChange={() => setCard(each)}
                />
                {titleOf(each)}
              </label>
            ))}
          </div>
        </fieldset>
      )}
      <Ways key={card.id} {...{ card, from }} />
    </Dialog>
  );
}

/** Each character has a link of their own, so that no player sees another's. */
export const handOver = (from: Side, ...cards: CalculatorCard[]) =>
  void openDialog(<Send {...{ cards, from }} />, "dialog sending");
