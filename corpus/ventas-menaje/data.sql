CREATE TABLE ventas AS
WITH p(k,producto,base,tope) AS (VALUES
(0,'Sartén antiadherente 24 cm',24.90,4),(1,'Sartén antiadherente 28 cm',31.50,4),(2,'Sartén de hierro',42.00,3),(3,'Olla a presión',79.00,2),(4,'Olla de acero',38.50,3),(5,'Cazuela de barro',12.75,5),
(6,'Cuchillo cebollero',34.00,3),(7,'Cuchillo de pan',18.20,3),(8,'Cuchillo jamonero',27.60,2),(9,'Copa de vino',4.80,12),(10,'Copa de cava',5.30,12),(11,'Plato llano',6.40,14),(12,'Plato hondo',6.90,10),
(13,'Taza de porcelana',7.25,8),(14,'Cafetera italiana',22.40,3),(15,'Cafetera de émbolo',19.10,2),(16,'Tabla de bambú',15.60,4),(17,'Mantel de lino',46.00,2),(18,'Paño de cocina',3.45,9),(19,'Molde de silicona',9.95,4),
(20,'Paellera',29.30,3),(21,'Batidora de mano',54.90,2),(22,'Delantal',13.80,3),(23,'Tetera de vidrio',21.70,2),(24,'Fondue de cerámica',61.00,2)),
s AS (SELECT i, DATE '2023-01-02' + CASE WHEN i<3 THEN 894 WHEN i<6 THEN 893 ELSE (hash(md5(i::VARCHAR || 'd')) % 895)::INTEGER END AS fecha, (hash(md5(i::VARCHAR || 'p')) % 25)::INTEGER k0, (hash(md5(i::VARCHAR || 'q')) % 840)::INTEGER q, (hash(md5(i::VARCHAR || 'o')) % 10)::INTEGER o FROM range(2000) t(i))
SELECT fecha, producto, (1+q%tope)::INTEGER cantidad,
round(base*(1+0.045*(year(fecha)-2023))*CASE o WHEN 0 THEN 0.85 WHEN 1 THEN 0.95 ELSE 1 END,2)::DECIMAL(10,2) precio
FROM s JOIN p ON k=CASE WHEN k0=24 AND fecha>DATE '2024-10-31' THEN 0 WHEN k0=23 AND fecha<DATE '2024-03-01' THEN 9 ELSE k0 END ORDER BY fecha,i;
