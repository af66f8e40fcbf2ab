import { useEffect, useState } from 'react';
import type { ServiceName } from '../../runtime/contracts/events.ts';
import { hub } from '../hub/client.ts';
import { useLanguage, useText } from '../i18n/language.ts';
import { toggled } from '../ui/fields.tsx';
import { Spinner } from '../ui/states.tsx';
import { appStrings } from './strings.ts';

export function ServiceNotice() {
  const t = useText(appStrings);
  const lang = useLanguage();
  const [down, setDown] = useState<ServiceName[]>([]);
  useEffect(
    () =>
      hub.subscribe('service', ({ service, state }) => {
        // Whatever came back while the broker was away did so unheard.
        if (service === 'broker' && state === 'up') setDown([]);
        else setDown((was) => toggled(was, service, state === 'down'));
      }),
    [],
  );
  if (down.length === 0) return null;
  const services = new Intl.ListFormat(lang).format(down.map((service) => t[`${service}Service`]));
  return (
    <div className="notice service-notice" data-tone="warning" role="status">
      <Spinner />
      {t.restarting({ services })}
    </div>
  );
}
