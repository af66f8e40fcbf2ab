CREATE MACRO h(i,salt,n) AS (hash(hash(salt||i))%n)::INT;
CREATE TABLE ventas AS
WITH cat(producto,base,lo,hi,q,desde,hasta,meses) AS (VALUES
  ('Látex blanco 1 gal',42,0,36,12,DATE '2023-01-03',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Látex blanco 5 gal',189,36,54,6,DATE '2023-01-03',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Látex marfil 1 gal',44,54,71,10,DATE '2023-01-03',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Látex celeste 1 gal',45.5,71,81,8,DATE '2023-01-03',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Látex satinado gris 1 gal',68,81,92,6,DATE '2023-01-03',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Esmalte negro 1 gal',56,92,109,6,DATE '2023-01-03',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Esmalte rojo 1 gal',58,109,117,5,DATE '2023-01-03',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Esmalte blanco 1/4 gal',17.5,117,132,8,DATE '2023-01-03',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Esmalte verde 1/4 gal',18,132,138,6,DATE '2023-01-03',DATE '2024-07-31',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Anticorrosivo gris 1 gal',52,138,150,6,DATE '2023-01-03',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Barniz marino 1 gal',74,150,159,4,DATE '2023-01-03',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Barniz mate 1/4 gal',22,159,166,5,DATE '2023-01-03',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Imprimante 5 gal',95,166,180,7,DATE '2023-01-03',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Sellador de pared 1 gal',29,180,194,8,DATE '2023-01-03',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Temple 25 kg',32,194,214,18,DATE '2023-01-03',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Pasta mural 20 kg',48,214,224,9,DATE '2023-01-03',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Thinner acrílico 1 gal',21,224,250,10,DATE '2023-01-03',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Aguarrás 1 L',9.5,250,262,8,DATE '2023-01-03',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Brocha 2 pulgadas',7.5,262,283,12,DATE '2023-01-03',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Brocha 4 pulgadas',15.9,283,299,8,DATE '2023-01-03',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Rodillo 9 pulgadas',18.5,299,321,8,DATE '2023-01-03',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Lija al agua',2.2,321,345,40,DATE '2023-01-03',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Lija para fierro',2.8,345,357,30,DATE '2023-01-03',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Cinta masking',5.5,357,375,15,DATE '2023-01-03',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Espátula',6.9,375,383,5,DATE '2023-01-03',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Pintura de tráfico amarilla 1 gal',88,383,389,14,DATE '2023-01-03',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Pintura epóxica kit',215,389,394,4,DATE '2023-01-03',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Impermeabilizante de techo 5 gal',268,394,403,4,DATE '2024-11-01',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Spray dorado',13,403,408,6,DATE '2023-01-03',DATE '2023-12-31',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Ocre rojo 1 kg',11,408,413,8,DATE '2023-01-03',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12])),
r AS (SELECT i, h(i,'pinp',413) AS k,
  CASE WHEN h(i,'pk',11)=0 THEN [DATE '2023-07-26',DATE '2023-12-20',DATE '2024-07-26',DATE '2024-12-20'][h(i,'pd',4)+1] - h(i,'pw',22)
  ELSE DATE '2023-01-03' + h(i,'pind',DATE '2025-06-16' - DATE '2023-01-03') END AS fecha
  FROM range(2600) t(i))
SELECT fecha, producto,
  (1 + least(h(i,'pinq',q),h(i,'pinr',q)) + CASE WHEN h(i,'pinb',45)=0 THEN h(i,'pinc',4*q) ELSE 0 END)::INT AS cantidad,
  (round(base*(1+0.045*(year(fecha)-2023))*[1,1,1,0.97,0.92][h(i,'of',5)+1],1))::DECIMAL(12,2) AS precio
FROM r JOIN cat ON k>=lo AND k<hi
WHERE fecha BETWEEN desde AND hasta AND list_contains(meses,month(fecha)) AND (isodow(fecha)<7 OR h(i,'su',5)=0)
ORDER BY fecha, i;
