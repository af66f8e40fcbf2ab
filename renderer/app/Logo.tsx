/** A window, whose panes rise like bars. */
export function Logo() {
  return (
    <svg className="logo" viewBox="0 0 24 24" aria-hidden="true">
      <rect width="24" height="24" rx="6.5" fill="var(--accent)" />
      <g fill="var(--on-accent)">
        <rect x="5.5" y="5.5" width="5.75" height="5.75" rx="1.2" opacity="0.4" />
        <rect x="12.75" y="5.5" width="5.75" height="5.75" rx="1.2" />
        <rect x="5.5" y="12.75" width="5.75" height="5.75" rx="1.2" />
        <rect x="12.75" y="12.75" width="5.75" height="5.75" rx="1.2" />
      </g>
    </svg>
  );
}
