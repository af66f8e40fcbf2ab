CREATE MACRO h(i,salt,n) AS (hash(salt||i)%n)::INT;
CREATE TABLE ventas AS
WITH p(k,producto,base,maxq) AS (VALUES
(0,'Líquido lentillas 360 ml',9.5,4),(1,'Lentillas diarias caja 30',24,6),(2,'Lente monofocal antirreflejante',48,2),
(3,'Montura acetato',89,1),(4,'Lentillas mensuales caja 6',36,4),(5,'Gafas de sol polarizadas',119,2),
(6,'Spray limpiador',4.5,3),(7,'Lente progresiva estándar',135,2),(8,'Montura metálica',105,1),
(9,'Gafas de lectura',16.9,3),(10,'Revisión visual',25,1),(11,'Lágrimas artificiales',11.8,3),
(12,'Lente monofocal filtro azul',66,2),(13,'Gamuza de microfibra',2.2,8),(14,'Estuche rígido',8.9,2),
(15,'Lente progresiva premium',245,2),(16,'Montura infantil',59,1),(17,'Gafas de sol deportivas',94,2),
(18,'Lentillas tóricas caja 6',54,4),(19,'Líquido lentillas viaje 100 ml',4.9,3),(20,'Montura titanio',189,1),
(21,'Cordón para gafas',3.5,5),(22,'Lente fotocromática',112,2),(23,'Gafas de sol infantiles',34,2),
(24,'Reparación de varilla',14,1),(25,'Lentillas de color',21,2),(26,'Lupa con luz LED',28,2),(27,'Gafas de natación graduadas',44,1)),
r AS (SELECT i, DATE '2023-01-02'+floor(pow(h(i,'f',100000)/100000.0,0.88)*895)::INT d, floor(pow(h(i,'p',10000)/10000.0,1.55)*28)::INT k0 FROM range(2900) t(i)),
s AS (SELECT i, CASE WHEN isodow(d)=7 THEN d-1 ELSE d END fecha,
 CASE WHEN month(d) IN (6,7,8) AND h(i,'v',9)=0 THEN 5 WHEN k0=26 AND year(d)=2025 THEN 9 WHEN k0=25 AND year(d)=2023 THEN 1 ELSE k0 END k FROM r)
SELECT fecha, producto, (CASE WHEN i=777 THEN 24 WHEN producto LIKE 'Lente %' THEN 2-(h(i,'u',7)=0)::INT ELSE 1+least(h(i,'q',maxq),h(i,'r',maxq)) END)::INT cantidad,
 round(base*(1+0.04*(year(fecha)-2023))*CASE h(i,'d',14) WHEN 0 THEN 0.8 WHEN 1 THEN 0.9 ELSE 1 END,2)::DECIMAL(10,2) precio
FROM s JOIN p USING(k) ORDER BY fecha,i;
