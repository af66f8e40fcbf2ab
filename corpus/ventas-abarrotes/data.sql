CREATE MACRO h(i,salt,n) AS (hash(salt||i)%n)::INT;
CREATE TABLE ventas AS
WITH p(k,producto,base,tope) AS (VALUES
(0,'Refresco de cola 600 ml',17,14),(1,'Tortillas de maíz 1 kg',21,8),(2,'Leche entera 1 L',25,9),(3,'Huevo blanco 1 kg',42,5),
(4,'Bolillo',3,20),(5,'Refresco de cola 2 L',34,6),(6,'Cerveza clara 355 ml',20,18),(7,'Frijol negro 1 kg',36,5),
(8,'Garrafón de agua 20 L',45,3),(9,'Azúcar estándar 1 kg',29,6),(10,'Arroz 1 kg',27,6),(11,'Aceite vegetal 900 ml',41,4),
(12,'Leche deslactosada 1 L',28,7),(13,'Atún en lata',19,8),(14,'Papas fritas',18,7),(15,'Queso Oaxaca 400 g',74,3),
(16,'Frijol pinto 1 kg',39,5),(17,'Galletas de animalitos',14,6),(18,'Refresco de toronja 600 ml',16,9),(19,'Jabón de barra',22,5),
(20,'Papel higiénico 4 rollos',32,5),(21,'Tortillas de harina',24,4),(22,'Café soluble 200 g',98,3),(23,'Cerveza oscura 355 ml',23,12),
(24,'Queso panela 400 g',63,3),(25,'Chiles jalapeños en lata',15,5),(26,'Detergente en polvo 1 kg',38,4),(27,'Galletas saladas',13,6),
(28,'Veladora',26,8),(29,'Piloncillo',12,6)),
r AS (SELECT i, DATE '2023-01-02'+greatest(h(i,'d',895),h(i,'d2',895)-350) fecha, least(h(i,'p',30),h(i,'pp',36)) k FROM range(2900) t(i))
SELECT fecha, producto, (1+h(i,'q',tope)+CASE WHEN h(i,'may',45)=0 THEN 12+h(i,'m2',30) ELSE 0 END)::INT cantidad,
(round(base*(1+0.06*(year(fecha)-2023))*CASE WHEN h(i,'of',12)=0 THEN 0.9 ELSE 1 END*2)/2)::DECIMAL(10,2) precio
FROM r JOIN p USING(k) WHERE NOT (k=29 AND fecha>='2025-01-01') AND NOT (k=27 AND fecha>='2024-09-01') AND NOT (k=23 AND fecha<'2024-02-01') ORDER BY fecha,i;
INSERT INTO ventas VALUES ('2025-06-14','Bolillo',12,3.50),('2025-06-14','Leche entera 1 L',3,28.00),('2025-06-14','Cerveza clara 355 ml',6,22.50);
