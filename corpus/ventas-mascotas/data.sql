CREATE TABLE ventas AS
WITH p(n,producto,base,tope) AS (VALUES
(0,'Pienso perro adulto',42.50,4),(1,'Pienso cachorro',31.90,3),(2,'Pienso gato esterilizado',27.40,4),(3,'Arena aglomerante',9.80,7),(4,'Lata de atún',1.65,18),(5,'Snack dental',4.30,9),
(6,'Arena de sílice',12.60,5),(7,'Lata de pollo',1.45,14),(8,'Collar antiparasitario',29.95,2),(9,'Collar de cuero',16.20,2),(10,'Correa extensible',19.50,2),(11,'Correa de nailon',8.40,3),
(12,'Arnés acolchado',23.70,2),(13,'Cama ortopédica',68.00,2),(14,'Cama iglú',34.50,2),(15,'Rascador torre',84.90,1),(16,'Champú de avena',10.75,3),(17,'Pelota de caucho',3.90,6),
(18,'Transportín',38.80,2),(19,'Heno para conejos',5.60,5),(20,'Alpiste',2.85,8),(21,'Acuario 60 litros',119.00,1)),
f AS (SELECT i, DATE '2023-01-02'+floor(894.9*pow((i+(hash('d'||i)%100)/100.0)/1950,0.88))::INT AS d,
 CASE WHEN hash('k'||i)%10<3 THEN hash('p'||i)%6 ELSE hash('p'||i)%22 END AS n FROM range(1950) t(i))
SELECT d::DATE AS fecha, producto, (1+hash('q'||i)%tope)::INTEGER AS cantidad,
 (base*(1+0.045*(year(d)-2023))*(CASE hash('o'||i)%12 WHEN 0 THEN 0.85 WHEN 1 THEN 0.93 ELSE 1 END))::DECIMAL(10,2) AS precio
FROM f JOIN p USING(n) WHERE NOT (n=21 AND d>=DATE '2024-11-01') AND NOT (n=14 AND d<DATE '2024-02-01') ORDER BY d,i;
