import type { ReactNode } from 'react';

export function Page({ title, tools, children }: { title: string; tools?: ReactNode; children: ReactNode }) {
  return (
    <main className="page">
      <header className="page-header">
        <h1 className="grow truncate">{title}</h1>
        {tools}
      </header>
      {children}
    </main>
  );
}

/** The part of a page that scrolls, with its content held to a readable width. */
export function Scroller({ width = 'wide', children }: { width?: 'narrow' | 'wide' | 'full'; children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div className="scroller" tabIndex={0}>
      <div className="content" data-width={width}>
        {children}
      </div>
    </div>
  );
}

interface SectionProps {
  title: string;
  hint?: string;
  tools?: ReactNode;
  children: ReactNode;
}

export function Section({ title, hint, tools, children }: SectionProps) {
  return (
    <section className="section" aria-label={title}>
      <div className="row">
        <div className="grow">
          <h2>{title}</h2>
          {hint && <p className="muted">{hint}</p>}
        </div>
        {tools}
      </div>
      {children}
    </section>
  );
}

/** One line of a `.list`: what it is, a word about it, and its controls. */
export function ListRow({ title, hint, children }: { title: ReactNode; hint?: ReactNode; children?: ReactNode }) {
  return (
    <div className="row">
      <div className="grow">
        <div className="row wrap strong">{title}</div>
        {hint && <div className="hint">{hint}</div>}
      </div>
      {children}
    </div>
  );
}

/** A false entry is a fact that does not apply. */
export function Facts({ facts }: { facts: ([name: string, value: ReactNode] | false)[] }) {
  return (
    <dl className="facts">
      {facts
        .filter((fact) => fact !== false)
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
