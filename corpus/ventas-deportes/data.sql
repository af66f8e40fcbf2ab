CREATE TABLE ventas(fecha DATE, producto VARCHAR, cantidad INTEGER, precio DECIMAL(10,2));
INSERT INTO ventas
WITH p(k,nombre,base,maxq,desde,hasta) AS (VALUES
(0,'Balón de fútbol',24.90,6,'2023-01-01','2025-06-14'),
(1,'Balón de baloncesto',29.50,4,'2023-01-01','2025-06-14'),
(2,'Balón de vóley',21.75,4,'2023-01-01','2025-06-14'),
(3,'Zapatillas running',89.95,2,'2023-01-01','2025-06-14'),
(4,'Zapatillas trail',112.00,2,'2023-01-01','2025-06-14'),
(5,'Zapatillas de pádel',74.50,2,'2023-01-01','2025-06-14'),
(6,'Raqueta de tenis',135.00,2,'2023-01-01','2025-06-14'),
(7,'Raqueta de bádminton',32.40,3,'2023-01-01','2024-09-30'),
(8,'Pala de pádel',159.00,2,'2023-01-01','2025-06-14'),
(9,'Pelotas de tenis',6.95,10,'2023-01-01','2025-06-14'),
(10,'Pelotas de pádel',5.80,12,'2023-01-01','2025-06-14'),
(11,'Camiseta técnica',17.90,7,'2023-01-01','2025-06-14'),
(12,'Camiseta térmica',27.30,4,'2023-01-01','2025-06-14'),
(13,'Calcetines deportivos',7.50,9,'2023-01-01','2025-06-14'),
(14,'Mancuernas 5 kg',22.60,4,'2023-01-01','2025-06-14'),
(15,'Mancuernas 10 kg',41.20,3,'2023-01-01','2025-06-14'),
(16,'Esterilla de yoga',19.40,5,'2023-01-01','2025-06-14'),
(17,'Casco de ciclismo',54.80,2,'2023-01-01','2025-06-14'),
(18,'Guantes de ciclismo',15.60,3,'2023-01-01','2025-06-14'),
(19,'Guantes de boxeo',38.70,2,'2023-01-01','2023-12-31'),
(20,'Gafas de natación',13.25,5,'2023-01-01','2025-06-14'),
(21,'Gorro de natación',4.90,8,'2023-01-01','2025-06-14'),
(22,'Mochila de montaña',67.00,2,'2024-03-01','2025-06-14'),
(23,'Reloj GPS',229.00,1,'2025-01-10','2025-06-14')),
r AS (SELECT i, DATE '2025-06-14' - floor(pow((hash(md5('f'||i))%100000)/100000.0,1.12)*895)::INT f, hash(md5('p'||i))%24 k, hash(md5('c'||i))%1000 c, hash(md5('d'||i))%12 d FROM range(2000) t(i))
SELECT f,nombre,1+floor(c/1000.0*maxq)::INT, round(base*(1+0.045*(year(f)-2023))*CASE d WHEN 0 THEN 0.8 WHEN 1 THEN 0.9 ELSE 1 END,2)
FROM r JOIN p USING(k) WHERE f BETWEEN desde::DATE AND hasta::DATE ORDER BY f,i;
