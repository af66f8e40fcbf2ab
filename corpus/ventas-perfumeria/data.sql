CREATE MACRO h(i,salt,n) AS (hash(hash(salt||i))%n)::INT;
CREATE TABLE ventas AS
WITH cat(producto,base,lo,hi,q,desde,hasta,meses) AS (VALUES
  ('Perfume Noche Austral 50 ml',38990,0,20,2,DATE '2023-03-01',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Perfume Noche Austral 100 ml',59990,20,33,2,DATE '2023-03-01',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Perfume Flor de Copihue 50 ml',34990,33,56,3,DATE '2023-03-01',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Perfume Flor de Copihue 100 ml',54990,56,65,2,DATE '2023-03-01',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Perfume Ámbar Intenso 100 ml',79990,65,72,2,DATE '2023-03-01',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Perfume Brisa Marina 30 ml',19990,72,88,3,DATE '2023-03-01',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Perfume Oud Real 75 ml',119990,88,93,2,DATE '2024-10-01',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Colonia de lavanda',8990,93,112,4,DATE '2023-03-01',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Colonia cítrica',9990,112,127,4,DATE '2023-03-01',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Colonia de bebé',6490,127,140,4,DATE '2023-03-01',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Body splash vainilla',7990,140,173,5,DATE '2023-03-01',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Body splash coco',7990,173,193,5,DATE '2023-03-01',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Body splash frutilla',7490,193,204,4,DATE '2023-03-01',DATE '2024-06-30',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Crema de manos',3990,204,229,6,DATE '2023-03-01',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Crema corporal de almendras',9490,229,242,3,DATE '2023-03-01',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Crema facial rosa mosqueta',15990,242,254,3,DATE '2023-03-01',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Jabón de glicerina',2490,254,272,8,DATE '2023-03-01',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Jabón de avena',2790,272,283,6,DATE '2023-03-01',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Set de regalo mujer',44990,283,293,3,DATE '2023-03-01',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Set de regalo hombre',42990,293,300,2,DATE '2023-03-01',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Desodorante roll-on',3490,300,316,5,DATE '2023-03-01',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('After shave',11990,316,322,2,DATE '2023-03-01',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Difusor de varillas',13990,322,330,3,DATE '2023-03-01',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Vela aromática',8490,330,339,4,DATE '2023-03-01',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Atomizador de viaje',4990,339,351,4,DATE '2025-02-01',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Talco perfumado',3290,351,355,3,DATE '2023-03-01',DATE '2023-12-31',[1,2,3,4,5,6,7,8,9,10,11,12])),
r AS (SELECT i, h(i,'perp',355) AS k,
  CASE WHEN h(i,'pk',8)=0 THEN [DATE '2023-05-13',DATE '2023-12-23',DATE '2024-02-14',DATE '2024-05-11',DATE '2024-12-23',DATE '2025-02-14',DATE '2025-05-10',DATE '2025-06-15'][h(i,'pd',8)+1] - h(i,'pw',6)
  ELSE DATE '2023-03-01' + h(i,'perd',DATE '2025-06-16' - DATE '2023-03-01') END AS fecha
  FROM range(2100) t(i))
SELECT fecha, producto,
  (1 + least(h(i,'perq',q),h(i,'perr',q)) + CASE WHEN h(i,'perb',45)=0 THEN h(i,'perc',4*q) ELSE 0 END)::INT AS cantidad,
  CASE WHEN h(i,'pern',230)=0 THEN NULL ELSE (round(base*(1+0.05*(year(fecha)-2023))*CASE WHEN h(i,'of',9)=0 THEN 0.8 ELSE 1 END/100)*100-10)::DECIMAL(12,2) END AS precio
FROM r JOIN cat ON k>=lo AND k<hi
WHERE fecha BETWEEN desde AND hasta AND list_contains(meses,month(fecha)) AND NOT (month(fecha)=9 AND day(fecha) IN (18,19))
ORDER BY fecha, i;
