import { Send } from 'lucide-react';
import { useState } from 'react';
import type { Part, Task } from '../../runtime/contracts/a2a.ts';
import { dataOf, partsOf, textOf } from '../../runtime/contracts/a2a-parts.ts';
import type { RegisteredAgent } from '../../runtime/contracts/calls/agents.ts';
import type { QueryResult } from '../../runtime/contracts/rows.ts';
import { hub } from '../hub/client.ts';
import { useJob } from '../hub/useJob.ts';
import { useText } from '../i18n/language.ts';
import { ResultTable } from '../results/ResultTable.tsx';
import { Button } from '../ui/Button.tsx';
import { JsonBlock } from '../ui/CodeBlock.tsx';
import { Disclosure } from '../ui/Disclosure.tsx';
import { SelectField, TextArea } from '../ui/fields.tsx';
import { ErrorNotice, Notice } from '../ui/Notice.tsx';
import { JobProgress } from '../ui/states.tsx';
import { agentStrings } from './strings.ts';

function partOf(typed: string): Part {
  try {
    return typed.trimStart().startsWith('{') ? { data: JSON.parse(typed) } : { text: typed };
  } catch {
    return { text: typed };
  }
}

/** An outside agent's data may have any shape. */
function isTable(data: unknown): data is QueryResult {
  const { columns, rows } = (data ?? {}) as Partial<QueryResult>;
  const hasColumns = Array.isArray(columns) && columns.length > 0 && columns.every((one) => one?.name && one.type);
  return hasColumns && Array.isArray(rows) && rows.every(Array.isArray);
}

export function TryAgent({ agent: { id, card } }: { agent: RegisteredAgent }) {
  const t = useText(agentStrings);
  const job = useJob();
  const [skill, setSkill] = useState(card.skills[0]?.id ?? '');
  const [typed, setTyped] = useState<string>();
  const [task, setTask] = useState<Task>();
  const text = typed ?? card.skills.find((one) => one.id === skill)?.examples[0] ?? '';

  function send() {
    const metadata = skill ? { skill } : {};
    const message = { messageId: crypto.randomUUID(), role: 'ROLE_USER' as const, parts: [partOf(text)], metadata };
    setTask(undefined);
    job.run(async (options) => setTask(await hub.send(id, message, options)));
  }

  return (
    <div className="stack">
      {card.skills.length > 1 && (
        <SelectField
          label={t.skill}
          value={skill}
          choices={card.skills.map((one) => [one.id, one.name])}
          onChange={setSkill}
        />
      )}
      <TextArea label={t.message} hint={t.messageHint} value={text} onChange={setTyped} />
      <div className="row">
        {job.running ? (
          <JobProgress job={job} label={t.waiting({ name: card.name })} />
        ) : (
          <Button look="primary" icon={Send} isDisabled={text.trim() === ''} onPress={send}>
            {t.send}
          </Button>
        )}
      </div>
      <ErrorNotice error={job.error} />
      {task && <Reply task={task} />}
    </div>
  );
}

function Reply({ task }: { task: Task }) {
  const t = useText(agentStrings);
  const parts = partsOf(task);
  const [text, data] = [textOf(parts), dataOf(parts)];
  const hasFailed = ['TASK_STATE_FAILED', 'TASK_STATE_REJECTED'].includes(task.status.state);
  return (
    <>
      {text && <Notice tone={hasFailed ? 'danger' : 'good'}>{text}</Notice>}
      {isTable(data) && (
        <div className="card reply-table">
          <ResultTable result={{ columns: data.columns, rows: data.rows, truncated: data.truncated }} />
        </div>
      )}
      <Disclosure title={t.rawTask} open={!text && !isTable(data)}>
        <JsonBlock value={task} />
      </Disclosure>
    </>
  );
}
