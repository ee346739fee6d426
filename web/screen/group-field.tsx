/** The field for a card's group, which suggests the groups that were in use when it appeared. */

import { useState } from "preact/hooks";
import { byGroup } from "../campaign/card";
import * as store from "../campaign/store/store";
import { TextField } from "../ui/controls";

export function GroupField(props: { value: string; set(group: string): void }) {
  const [groups] = useState(() =>
    byGroup(store.cards()).flatMap(({ key, title }) => (key ? title : [])),
  );
  return <TextField label="Group" suggestions={groups} {...props} />;
}
