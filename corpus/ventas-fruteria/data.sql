CREATE MACRO h(i,salt,n) AS (hash(hash(salt||i))%n)::INT;
CREATE TABLE ventas AS
WITH cat(producto,base,lo,hi,q,desde,hasta,meses) AS (VALUES
  ('Naranja de zumo',1.25,0,42,8,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Naranja de mesa',1.75,42,66,5,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Mandarina',2.1,66,92,4,DATE '2023-01-02',DATE '2025-06-15',[10,11,12,1,2,3]),
  ('Limón',1.6,92,109,3,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Manzana golden',1.85,109,129,4,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Manzana fuji',2.25,129,142,4,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Pera conferencia',2.15,142,156,3,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Plátano de Canarias',2.45,156,190,4,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Fresón de Huelva',3.9,190,220,4,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5]),
  ('Sandía',0.85,220,256,10,DATE '2023-01-02',DATE '2025-06-15',[5,6,7,8,9]),
  ('Melón piel de sapo',1.35,256,282,6,DATE '2023-01-02',DATE '2025-06-15',[5,6,7,8,9]),
  ('Melocotón',2.6,282,304,4,DATE '2023-01-02',DATE '2025-06-15',[5,6,7,8,9]),
  ('Cereza',5.9,304,322,3,DATE '2023-01-02',DATE '2025-06-15',[5,6,7]),
  ('Uva moscatel',3.2,322,338,3,DATE '2023-01-02',DATE '2025-06-15',[8,9,10,11,12]),
  ('Higo',4.4,338,350,3,DATE '2023-01-02',DATE '2025-06-15',[7,8,9]),
  ('Chirimoya',3.4,350,363,3,DATE '2023-01-02',DATE '2025-06-15',[10,11,12,1]),
  ('Mango de Málaga',3.8,363,378,3,DATE '2023-01-02',DATE '2025-06-15',[9,10,11]),
  ('Aguacate',4.9,378,396,3,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Granada',2.4,396,406,3,DATE '2023-01-02',DATE '2025-06-15',[9,10,11,12]),
  ('Níspero',3.3,406,416,3,DATE '2023-01-02',DATE '2024-06-30',[4,5,6]),
  ('Membrillo',1.9,416,425,4,DATE '2023-01-02',DATE '2023-12-31',[10,11]),
  ('Tomate pera',1.7,425,454,6,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Tomate raf',6.4,454,464,3,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Tomate de ensalada',2.2,464,483,4,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Pimiento verde',2.05,483,499,3,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Pimiento rojo',2.65,499,509,3,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Pepino',1.3,509,522,3,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Patata nueva',1.1,522,553,9,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Cebolla',1.2,553,573,4,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Ajo morado',6.1,573,580,2,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Papaya',4.6,580,588,2,DATE '2025-02-01',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12])),
r AS (SELECT i, h(i,'frup',588) AS k,
  CASE WHEN h(i,'pk',14)=0 THEN DATE '2023-01-07' + 7*h(i,'pw',128)
  ELSE DATE '2023-01-02' + h(i,'frud',DATE '2025-06-16' - DATE '2023-01-02') END AS fecha
  FROM range(3350) t(i))
SELECT fecha, producto,
  (1 + least(h(i,'fruq',q),h(i,'frur',q)) + CASE WHEN h(i,'frub',45)=0 THEN h(i,'fruc',4*q) ELSE 0 END)::INT AS cantidad,
  CASE WHEN h(i,'frun',300)=0 THEN NULL ELSE (base*(1+0.06*(year(fecha)-2023))*(0.9+h(producto||strftime(fecha,'%Y%W'),'of',21)/100))::DECIMAL(12,2) END AS precio
FROM r JOIN cat ON k>=lo AND k<hi
WHERE fecha BETWEEN desde AND hasta AND list_contains(meses,month(fecha)) AND isodow(fecha)<7 AND strftime(fecha,'%m-%d') NOT IN ('01-01','01-06','02-28','12-25')
ORDER BY fecha, i;
