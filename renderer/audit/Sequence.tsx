// One request and all that it caused, as a sequence diagram. Each arrow is a button that opens its entry.
import type { CSSProperties } from 'react';
import type { AuditEntry } from '../../runtime/contracts/audit.ts';
import { formatDuration, formatTimestamp } from '../i18n/format.ts';
import { useLanguage, useText } from '../i18n/language.ts';
import { gistOf } from './gist.ts';
import { isResult } from './hops.ts';
import { TONES } from './Outcome.tsx';
import { auditStrings, outcomeStrings } from './strings.ts';

/** They only answer, so they stand to the right of the agents that call them. */
const SERVICES = ['mcp', 'model'];

/** Numbers that the style sheet turns into places. */
const placed = (variables: Record<`--${string}`, number>) => variables as CSSProperties;

export function Sequence({ entries, onOpen }: { entries: AuditEntry[]; onOpen(entry: AuditEntry): void }) {
  const t = useText(auditStrings);
  const outcomes = useText(outcomeStrings);
  const lang = useLanguage();
  const [first] = entries as [AuditEntry];
  const parties = new Set(entries.flatMap(({ sender, recipient }) => [sender, recipient]));
  const lanes = [...parties].sort((a, b) => SERVICES.indexOf(a) - SERVICES.indexOf(b));
  const endings = new Map(entries.map((entry, row) => [entry.hop_id, row]));

  function labelOf(entry: AuditEntry): string {
    if (!isResult(entry)) return entry.action;
    const took = formatDuration(entry.ms ?? 0, lang);
    return entry.outcome === 'ok' ? took : `${outcomes[entry.outcome]} · ${took}`;
  }

  return (
    <section className="card sequence" style={placed({ '--lanes': lanes.length })}>
      <div className="row sequence-title">
        <h3 className="grow truncate">{gistOf(first.body, lang) || first.action}</h3>
        <span className="hint">{formatTimestamp(first.timestamp, lang)}</span>
      </div>
      <div className="sequence-lanes">
        {lanes.map((lane) => (
          <span key={lane} className="truncate" title={lane}>
            {lane}
          </span>
        ))}
      </div>
      {lanes.map((lane, place) => (
        <span key={lane} className="lifeline" style={placed({ '--to': place })} />
      ))}
      <ol className="sequence-rows" aria-label={t.diagram}>
        {entries.map((entry, row) => {
          const [from, to] = [lanes.indexOf(entry.sender), lanes.indexOf(entry.recipient)];
          const lasts = (endings.get(entry.hop_id) ?? row) - row;
          const since = Date.parse(entry.timestamp) - Date.parse(first.timestamp);
          return (
            <li key={entry.seq} style={placed({ '--from': from, '--to': to, '--lasts': lasts })}>
              {lasts > 0 && <span className="activation" />}
              <button type="button" title={gistOf(entry.body, lang)} onClick={() => onOpen(entry)}>
                <span className="hint since">{formatDuration(since, lang)}</span>
                <span className="visually-hidden">{`${entry.sender} → ${entry.recipient}`}</span>
                <span
                  className="arrow"
                  data-way={Math.sign(to - from)}
                  data-result={isResult(entry) || undefined}
                  data-tone={entry.outcome === 'ok' ? 'neutral' : TONES[entry.outcome]}
                >
                  <span>{labelOf(entry)}</span>
                </span>
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
