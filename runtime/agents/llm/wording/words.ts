// Words that a wording may use though neither the question nor the result has them, in lower case without accents.
// None of them denies, counts, compares or explains, so none can change what a figure says.

const words = (text: string) => new Set(text.trim().split(/\s+/));

export const NEUTRAL = words(`
  a accounted according added also altogether amount amounted amounts an and answer are as at be been brought by came
  come comes data did do does during figure figures finally for from generated got had has have here in includes is it its
  made meanwhile number of on our overall period reached reaches reaching received recorded registered result results
  's saw show showed shows stands stood that the their then there these they this those to total totaled totaling totalled
  totalling totals turn up value values was we were whereas which while with you your
  al alcanza alcanzaron alcanzo asciende ascendieron ascendio cantidad cifra cifras con conjunto datos de del dato durante e
  el en es esta estan este estos finalmente fue fueron genero ha han hay hubo la las llega llego lo los mientras muestra muestran
  numero obtuvo para parte periodo por que registra registraron registro respuesta resultado resultados se segun son su suma suman
  sumaron sumo sus tambien tiene tienen tuvieron tuvo un una valor valores vez y
`);

/** These claim a place, which is checked against the rows. */
export const HIGHEST = words(`
  best biggest greatest highest largest leading leads led maximum most top
  encabeza lidera lidero mas maxima maximo mayor mayores mejor mejores
`);

export const LOWEST = words(`
  bottom fewest least lowest minimum smallest worst
  menor menores menos minima minimo peor peores
`);
