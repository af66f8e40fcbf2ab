CREATE MACRO h(i,salt,n) AS (hash(salt||i)%n)::INT;
CREATE TEMP TABLE cat AS SELECT row_number() OVER () - 1 AS k, * FROM (VALUES
('Tornillos madera 4x40',4.35,12),('Cinta de carrocero',2.15,9),('Pintura plástica blanca 4L',21.90,5),('Silicona transparente',5.60,6),
('Tacos nylon 8 mm',3.20,10),('Bombilla LED E27',3.95,8),('Brocha plana',3.45,4),('Lija grano 120',0.85,20),
('Rodillo antigoteo',7.80,3),('Tablero MDF',18.50,6),('Tornillos chapa 3x16',3.70,10),('Guantes de trabajo',4.90,4),
('Taladro percutor',79.00,2),('Broca hormigón',3.10,5),('Cinta aislante',1.40,8),('Listón de pino',5.25,14),
('Pintura plástica gris 4L',24.90,4),('Masilla tapagrietas',6.40,3),('Cemento rápido 5 kg',7.15,7),('Broca madera',2.60,5),
('Cinta métrica 5 m',6.95,2),('Barniz incoloro',14.30,3),('Martillo de uña',12.50,2),('Taladro a batería',129.00,2),
('Lija grano 240',0.95,16),('Pintura antióxido',16.75,3),('Sierra de calar',64.00,2),('Llave inglesa',13.80,2),
('Escalera de aluminio',89.00,1),('Manguera 20 m',27.50,2),('Sierra circular',149.00,1),('Burlete adhesivo',4.60,6)) v(nombre,base,maxq);
CREATE TABLE ventas(fecha DATE, producto VARCHAR, cantidad INT, precio DECIMAL(10,2));
INSERT INTO ventas
WITH a AS (SELECT i, DATE '2023-01-02' + floor(895*pow(h(i,'d',100000)/100000.0,0.9))::INT d0, floor(32*pow(h(i,'p',10000)/10000.0,1.45))::INT k FROM range(2900) t(i)),
b AS (SELECT i,k, CASE WHEN isodow(d0)=7 AND h(i,'s',5)>0 THEN d0-1 ELSE d0 END d FROM a)
SELECT d, nombre, (1+floor(maxq*pow(h(i,'q',1000)/1000.0,1.8))::INT) * CASE WHEN h(i,'big',45)=0 AND base<25 THEN 4 ELSE 1 END,
 round(base*(1+(year(d)-2023)*(0.02+h(k,'inf',60)/1000.0))*CASE h(i,'o',14) WHEN 0 THEN 0.85 WHEN 1 THEN 0.9 ELSE 1 END,2)
FROM b JOIN cat USING(k)
WHERE NOT (nombre='Burlete adhesivo' AND d>=DATE '2024-12-01') AND NOT (nombre='Llave inglesa' AND d>=DATE '2024-10-15')
 AND NOT (nombre='Taladro a batería' AND d<DATE '2024-02-10') AND NOT (nombre='Manguera 20 m' AND month(d) NOT BETWEEN 4 AND 9)
ORDER BY d,i;
DROP TABLE cat;
