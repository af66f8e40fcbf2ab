import { useState } from 'react';

/** A form's values, and for each the props that bind a control to it. */
export function useFields<Values extends object>(initial: Values) {
  const [values, setValues] = useState(initial);
  const change = (changed: Partial<Values>) => setValues((was) => ({ ...was, ...changed }));
  const bind = <Name extends keyof Values>(name: Name) => ({
    value: values[name],
    onChange: (value: Values[Name]) => setValues((was) => ({ ...was, [name]: value })),
  });
  return { values, bind, change };
}

export type Fields<Values extends object> = ReturnType<typeof useFields<Values>>;
