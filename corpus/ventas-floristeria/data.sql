CREATE MACRO h(i,salt,n) AS (hash(hash(salt||i))%n)::INT;
CREATE TABLE ventas AS
WITH cat(producto,base,lo,hi,q,desde,hasta,meses) AS (VALUES
  ('Ramo de rosas rojas',85000,0,36,3,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Ramo de rosas blancas',80000,36,50,3,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Ramo de girasoles',62000,50,71,3,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Ramo de astromelias',38000,71,87,4,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Ramo de tulipanes',135000,87,94,2,DATE '2024-02-01',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Ramo de novia',260000,94,97,1,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Rosa individual',6000,97,127,14,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Caja de rosas x24',148000,127,139,2,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Orquídea cattleya',115000,139,148,2,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Orquídea phalaenopsis',98000,148,161,2,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Arreglo frutal',125000,161,171,2,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Arreglo tropical de heliconias',142000,171,178,2,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Arreglo de cumpleaños',92000,178,195,2,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Corona fúnebre',320000,195,202,2,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Centro de mesa',55000,202,211,12,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Docena de claveles',24000,211,229,5,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Hortensia en matera',42000,229,237,3,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Anturio en matera',48000,237,244,3,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Suculenta',14000,244,261,7,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Bonsái',175000,261,264,1,DATE '2023-01-02',DATE '2024-08-31',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Florero de vidrio',32000,264,271,3,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Tarjeta dedicatoria',4000,271,293,4,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Chocolates surtidos',28000,293,305,3,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Globo metalizado',12000,305,311,4,DATE '2023-01-02',DATE '2023-12-31',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Terrario',76000,311,319,2,DATE '2025-02-01',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12])),
r AS (SELECT i, h(i,'flop',319) AS k,
  CASE WHEN h(i,'pk',7)=0 THEN [DATE '2023-05-14',DATE '2023-09-16',DATE '2024-03-08',DATE '2024-05-12',DATE '2024-09-14',DATE '2025-02-14',DATE '2025-05-11'][h(i,'pd',7)+1] - h(i,'pw',4)
  ELSE DATE '2023-01-02' + h(i,'flod',DATE '2025-06-16' - DATE '2023-01-02') END AS fecha
  FROM range(2400) t(i))
SELECT fecha, producto,
  (1 + least(h(i,'floq',q),h(i,'flor',q)) + CASE WHEN h(i,'flob',45)=0 THEN h(i,'floc',4*q) ELSE 0 END)::INT AS cantidad,
  CASE WHEN h(i,'flon',170)=0 THEN NULL ELSE (round(base*(1+0.09*(year(fecha)-2023))*CASE WHEN h(i,'of',10)=0 THEN 0.9 WHEN month(fecha)=5 THEN 1.1 ELSE 1 END/100)*100)::DECIMAL(12,2) END AS precio
FROM r JOIN cat ON k>=lo AND k<hi
WHERE fecha BETWEEN desde AND hasta AND list_contains(meses,month(fecha)) AND (isodow(fecha)<7 OR h(i,'su',2)=0)
ORDER BY fecha, i;
