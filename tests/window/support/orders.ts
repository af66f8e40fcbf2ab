// A made-up shop's orders, the same on every machine.
const PRODUCTS: [name: string, category: string, price: number][] = [
  ['Desk lamp', 'Lighting', 39.5],
  ['Oak shelf', 'Furniture', 89],
  ['Wool rug', 'Textiles', 129],
  ['Teapot', 'Kitchen', 34.9],
  ['Floor lamp', 'Lighting', 112],
  ['Linen throw', 'Textiles', 54.25],
  ['Armchair', 'Furniture', 310],
  ['Cast-iron pan', 'Kitchen', 62.75],
];
const COUNTRIES = ['Spain', 'Portugal', 'France', 'Mexico', 'Italy', 'Chile'];
const FIRST_DAY = Date.UTC(2024, 0, 1);
const DAYS = 731;
const DAY_MS = 86_400_000;

export type Order = ReturnType<typeof orders>[number];

export function orders(count: number) {
  let seed = 7;
  const random = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  const pick = <Item>(items: Item[]) => items[Math.floor(random() ** 1.6 * items.length)] as Item;
  return Array.from({ length: count }, (_none, index) => {
    // Two years of growth, with a yearly swell.
    const moment = (index + random()) / count;
    const day = Math.floor(DAYS * (moment ** 0.85 + 0.018 * Math.sin(4 * Math.PI * moment)));
    const [product, category, price] = pick(PRODUCTS);
    const date = new Date(FIRST_DAY + day * DAY_MS).toISOString().slice(0, 10);
    return { date, country: pick(COUNTRIES), category, product, quantity: Math.ceil(random() ** 2 * 5), price };
  });
}

export function csvOf(rows: object[]): string {
  return [Object.keys(rows[0] ?? {}), ...rows.map(Object.values)].map((cells) => `${cells.join(',')}\n`).join('');
}
