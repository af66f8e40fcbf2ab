CREATE MACRO h(i,salt,n) AS (hash(hash(salt||i))%n)::INT;
CREATE TABLE ventas AS
WITH cat(producto,base,lo,hi,q,desde,hasta,meses) AS (VALUES
  ('Muñeca de trapo',7200,0,14,3,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Muñeca articulada',12500,14,32,3,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Muñeca bebé con mamadera',16800,32,41,2,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Pelota de fútbol N°5',9800,41,65,4,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Pelota saltarina',1100,65,93,8,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Pelota de playa',2400,93,107,4,DATE '2023-01-02',DATE '2025-06-15',[11,12,1,2]),
  ('Rompecabezas 100 piezas',4300,107,120,3,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Rompecabezas 500 piezas',7900,120,130,2,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Rompecabezas 1000 piezas',12900,130,136,2,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Autito de colección',2600,136,172,6,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Auto a control remoto',27500,172,182,2,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Camión volcador',8700,182,191,2,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Peluche oso',11200,191,208,3,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Peluche carpincho',13400,208,240,4,DATE '2024-09-01',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Peluche unicornio',10400,240,248,2,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Bloques de encastre x60',6900,248,263,3,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Bloques de encastre x200',18400,263,270,2,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Monopatín',43000,270,275,2,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Triciclo',52000,275,278,1,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Barrilete',3500,278,285,3,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Pistola de agua',4100,285,303,4,DATE '2023-01-02',DATE '2025-06-15',[10,11,12,1,2,3]),
  ('Masa para modelar',1900,303,325,6,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Ajedrez de madera',14600,325,330,2,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Cartas de truco',1500,330,346,5,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Balero',3100,346,350,2,DATE '2023-01-02',DATE '2024-04-30',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Yo-yo luminoso',1700,350,357,4,DATE '2023-01-02',DATE '2023-11-30',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Cocinita con accesorios',34000,357,361,1,DATE '2023-01-02',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12]),
  ('Dinosaurio con sonido',15300,361,372,2,DATE '2025-01-10',DATE '2025-06-15',[1,2,3,4,5,6,7,8,9,10,11,12])),
r AS (SELECT i, h(i,'jugp',372) AS k,
  CASE WHEN h(i,'pk',6)=0 THEN [DATE '2023-08-19',DATE '2023-12-24',DATE '2024-01-05',DATE '2024-08-17',DATE '2024-12-24',DATE '2025-01-05'][h(i,'pd',6)+1] - h(i,'pw',8)
  ELSE DATE '2023-01-02' + h(i,'jugd',DATE '2025-06-16' - DATE '2023-01-02') END AS fecha
  FROM range(2700) t(i))
SELECT fecha, producto,
  (1 + least(h(i,'jugq',q),h(i,'jugr',q)) + CASE WHEN h(i,'jugb',45)=0 THEN h(i,'jugc',4*q) ELSE 0 END)::INT AS cantidad,
  (round(base*(1+0.06*date_diff('month',DATE '2023-01-01',fecha))*CASE WHEN h(i,'of',12)=0 THEN 0.85 ELSE 1 END/50)*50)::DECIMAL(12,2) AS precio
FROM r JOIN cat ON k>=lo AND k<hi
WHERE fecha BETWEEN desde AND hasta AND list_contains(meses,month(fecha)) AND (isodow(fecha)<7 OR h(i,'su',3)=0)
ORDER BY fecha, i;
