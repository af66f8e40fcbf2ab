import { useEffect } from 'react';
import { useCall } from '../hub/queries.ts';
import { useText } from '../i18n/language.ts';
import { useStore } from '../store.ts';
import { named, SelectField } from '../ui/fields.tsx';
import { chosenTeam } from './conversation.ts';
import { askStrings } from './strings.ts';

/** Shown only to a user who has made a team. */
export function TeamPicker() {
  const t = useText(askStrings);
  const chosen = useStore(chosenTeam);
  // The default team is listed first.
  const names = useCall('teams.list', {})
    .data?.slice(1)
    .flatMap(({ name, team }) => (team ? name : []));
  const isGone = names !== undefined && !names.includes(chosen);
  useEffect(() => {
    if (isGone) chosenTeam.set('');
  }, [isGone]);
  if (!names?.length) return null;
  return (
    <SelectField
      bare
      label={t.team}
      value={chosen}
      choices={[['', t.defaultTeam], ...named(names)]}
      onChange={chosenTeam.set}
    />
  );
}
