CREATE TABLE ventas(fecha DATE, producto VARCHAR, cantidad INTEGER, precio DECIMAL(10,2));
INSERT INTO ventas
WITH p(k,producto,base,maxq,desde,hasta) AS (VALUES
(0,'Router WiFi 6 AX1800',79.90,4,'2023-01-01','2025-06-14'),(1,'Router 4G portátil',54.50,3,'2023-01-01','2025-06-14'),
(2,'Router Mesh tribanda',189.00,2,'2024-03-01','2025-06-14'),(3,'Switch 8 puertos',27.90,5,'2023-01-01','2025-06-14'),
(4,'Switch 24 puertos PoE',264.00,2,'2023-01-01','2025-06-14'),(5,'Cable HDMI 2 m',7.50,9,'2023-01-01','2025-06-14'),
(6,'Cable de red Cat6 5 m',5.90,16,'2023-01-01','2025-06-14'),(7,'Cable USB-C',6.40,11,'2023-01-01','2025-06-14'),
(8,'Repetidor WiFi',24.90,4,'2023-01-01','2025-06-14'),(9,'Cámara IP interior',36.00,4,'2023-01-01','2025-06-14'),
(10,'Cámara IP exterior',68.00,5,'2023-01-01','2025-06-14'),(11,'Auriculares Bluetooth',42.90,3,'2023-01-01','2025-06-14'),
(12,'Auriculares gamer',59.90,2,'2023-01-01','2025-06-14'),(13,'Parlante Bluetooth',47.50,3,'2023-01-01','2025-06-14'),
(14,'Monitor 24 pulgadas',139.00,3,'2023-01-01','2025-06-14'),(15,'Monitor 27 pulgadas',229.00,2,'2023-01-01','2025-06-14'),
(16,'Teclado mecánico',64.00,2,'2023-01-01','2025-06-14'),(17,'Mouse inalámbrico',15.90,6,'2023-01-01','2025-06-14'),
(18,'Disco SSD 1TB',84.00,4,'2023-01-01','2025-06-14'),(19,'Disco externo 2TB',92.00,2,'2023-01-01','2025-06-14'),
(20,'Cargador USB-C 65W',29.50,5,'2023-01-01','2025-06-14'),(21,'UPS 900VA',112.00,2,'2023-01-01','2025-06-14'),
(22,'Módem ADSL',31.00,2,'2023-01-01','2024-05-31'),(23,'Enchufe inteligente',13.90,7,'2025-01-15','2025-06-14')),
r AS (SELECT i, DATE '2023-01-02' + floor(895*pow((hash('fe'||i)%100000)/100000.0,0.87))::INT AS fecha,
 CASE WHEN hash('w'||i)%9=0 THEN 5+hash('c'||i)%3 ELSE hash('pr'||i)%24 END AS k FROM range(2000) t(i))
SELECT fecha, producto, (1+hash('q'||i)%maxq + CASE WHEN hash('big'||i)%70=0 THEN 5+hash('bb'||i)%(maxq*3) ELSE 0 END)::INT,
 round(base*(1+0.06*(year(fecha)-2023))*(0.92+(hash('d'||i)%130)/1000.0),2)
FROM r JOIN p USING(k) WHERE fecha BETWEEN desde::DATE AND hasta::DATE ORDER BY fecha,i;
