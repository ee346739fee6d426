/** The ways in: a link in the address, a pasted link, and a file. */

import { useRef, useState } from "preact/hooks";
import { BadFile, readExport, textOf } from "../campaign/files/json";
import { HANDOVER_HASH, readLink } from "../campaign/handover/link";
import { Incomplete } from "../campaign/handover/parcel";
import { Button, TextField } from "../ui/controls";
import { Dialog, openDialog } from "../ui/dialog";
import { offerImport } from "./import";
import { tell } from "./preview";
import { type Arrived, offerParcel } from "./receive";

const refusalFor = (error: unknown, what: string) =>
  `${error instanceof BadFile ? error.message : `The ${what} could not be read.`} Nothing has been changed.`;

/** An iPhone opens a scanned link in Safari, whose storage is apart from the installed app's. */
const Elsewhere = ({ link }: { link: string }) => (
  <div class="elsewhere">
    <p class="aside">Do you play in the installed app? Paste the link there.</p>
    <button type="button" class="button quiet" data-copy={link}>
      Copy link
    </button>
  </div>
);

/**
 * Offers the link in the address, now and whenever another comes. It stays there until its dialog
 * closes, so that a reload offers it again, and Back and Forward do not once it is dealt with.
 */
export function acceptLinks(arrived: Arrived, signal: AbortSignal): void {
  let latest = 0;
  async function offer(): Promise<void> {
    const [turn, { href, hash }] = [++latest, location];
    if (!hash.startsWith(HANDOVER_HASH.slice(0, -1))) return;
    const isCurrent = () => turn === latest && location.href === href && !signal.aborted;
    const [read, elsewhere] = [readLink(hash), <Elsewhere link={href} />];
    const dialog = await read
      .then((parcel) => isCurrent() && offerParcel(parcel, arrived, elsewhere))
      .catch(
        (error) =>
          isCurrent() &&
          tell(
            "Cannot open this link",
            refusalFor(error, "link"),
            "alert",
            error instanceof Incomplete && elsewhere,
          ),
      );
    const forget = () =>
      isCurrent() && history.replaceState(history.state, "", location.pathname + location.search);
    if (dialog) dialog.addEventListener("close", forget);
  }
  document.addEventListener("page", offer, { signal });
  void offer();
}

function Paste({ arrived }: { arrived: Arrived }) {
  const [text, setText] = useState("");
  const [error, setError] = useState("");
  async function act(isOpen: () => boolean): Promise<boolean> {
    try {
      const parcel = await readLink(text);
      return isOpen() && Boolean(offerParcel(parcel, arrived));
    } catch (problem) {
      setError(refusalFor(problem, "link"));
      return false;
    }
  }
  function set(typed: string): void {
    setText(typed);
    setError("");
  }
  return (
    <Dialog title="Paste a link" confirm="Open" act={act}>
      <TextField label="A character's link" control="box" value={text} {...{ set, error }} />
    </Dialog>
  );
}

export const pasteLink = (arrived: Arrived) => void openDialog(<Paste arrived={arrived} />);

/** It takes an export, or a character's file, which is their link as text. */
async function openFile(file: File, arrived: Arrived): Promise<void> {
  try {
    const text = await textOf(file);
    if (!text.startsWith("{") && text.includes(HANDOVER_HASH))
      offerParcel(await readLink(text), arrived);
    else offerImport(readExport(text));
  } catch (error) {
    tell("Cannot import this file", refusalFor(error, "file"), "alert");
  }
}

export function OpenFile({ label, arrived }: { label: string; arrived: Arrived }) {
  const picker = useRef<HTMLInputElement>(null);
  async function pick(input: HTMLInputElement): Promise<void> {
    if (input.files?.[0]) await openFile(input.files[0], arrived);
    input.value = "";
  }
  return (
    <>
      <Button act={() => picker.current?.click()}>{label}</Button>
      <input
        ref={picker}
        type="file"
        accept=".json,.txt,application/json,text/plain"
        aria-label="File to import"
        hidden
        onChange={(event) => pick(event.currentTarget)}
      />
    </>
  );
}
