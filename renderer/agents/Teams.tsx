import type { TeamEntry } from '../../runtime/contracts/calls/teams.ts';
import { DEFAULT_TEAM, OUTSIDE_AGENTS } from '../../runtime/contracts/team.ts';
import { hub } from '../hub/client.ts';
import { useCall } from '../hub/queries.ts';
import { useLanguage, useText, worded } from '../i18n/language.ts';
import { EditButton, ItemList, RemoveButton } from '../ui/ItemList.tsx';
import { Badge } from '../ui/Notice.tsx';
import { ListRow, Scroller } from '../ui/Page.tsx';
import { Loaded } from '../ui/states.tsx';
import { teamStrings } from './strings.ts';
import { TeamDialog } from './TeamDialog.tsx';

export function Teams() {
  const t = useText(teamStrings);
  const add = { label: t.add, dialog: (close: () => void) => <TeamDialog onClose={close} /> };
  return (
    <Loaded query={useCall('teams.list', {})}>
      {(teams) => (
        <Scroller width="narrow">
          <ItemList title={t.title} hint={t.hint} add={add}>
            {teams.map((entry) => (
              <TeamRow key={entry.name} entry={entry} />
            ))}
          </ItemList>
        </Scroller>
      )}
    </Loaded>
  );
}

function TeamRow({ entry }: { entry: TeamEntry }) {
  const t = useText(teamStrings);
  const lang = useLanguage();
  const { name, path, team, error } = entry;
  const isDefault = name === DEFAULT_TEAM;
  const workers = team?.workers.map((worker) => (worker === OUTSIDE_AGENTS ? t.outside : worker));
  return (
    <ListRow
      title={
        <>
          {name}
          {isDefault && <Badge>{t.isDefault}</Badge>}
          {error && <Badge tone="danger">{t.broken}</Badge>}
        </>
      }
      hint={error ? worded(error, lang) : team?.description || workers?.join(', ')}
    >
      <EditButton name={name} dialog={(close) => <TeamDialog entry={entry} onClose={close} />} />
      {path !== null && (
        <RemoveButton
          name={name}
          consequence={isDefault ? t.resetConsequence : t.removeConsequence}
          onRemove={() => hub.call('teams.remove', { name })}
        />
      )}
    </ListRow>
  );
}
