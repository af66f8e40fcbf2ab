CREATE MACRO h(i,salt,n) AS (hash(salt||'-'||i||'-'||salt)%n)::INT;
CREATE TABLE ventas AS
WITH cat(k,producto,base,temp,maxq) AS (VALUES
(0,'Toalla de baño rizo',14.90,'T',8),(1,'Toalla de lavabo',6.50,'T',10),(2,'Sábana bajera 135',17.95,'T',5),
(3,'Funda de almohada percal',7.25,'T',7),(4,'Funda nórdica algodón 150',49.90,'T',3),(5,'Paño de cocina vichy',2.95,'T',14),
(6,'Cojín terciopelo mostaza',15.50,'T',5),(7,'Sábana bajera 90',12.95,'T',5),(8,'Manta polar',18.90,'I',5),
(9,'Toalla de playa',19.95,'V',6),(10,'Mantel antimanchas',24.50,'T',3),(11,'Cortina opaca gris',38.00,'T',4),
(12,'Almohada viscoelástica',34.90,'T',3),(13,'Edredón de plumón',159.00,'I',2),(14,'Sábana encimera 150',21.50,'T',4),
(15,'Cojín lino crudo',18.75,'T',5),(16,'Albornoz con capucha',42.00,'T',3),(17,'Colcha bouti',56.50,'V',3),
(18,'Servilletas lino pack 6',22.90,'T',4),(19,'Edredón de fibra',64.90,'I',3),(20,'Visillo bordado',26.40,'T',4),
(21,'Funda nórdica franela 135',44.50,'I',3),(22,'Alfombra de yute',89.00,'T',2),(23,'Protector de colchón',27.80,'T',4),
(24,'Manta de lana merina',98.00,'I',2),(25,'Cortina de ducha',13.40,'T',3),(26,'Mantel de lino',61.00,'T',2),
(27,'Delantal a rayas',11.60,'T',4),(28,'Funda de sofá elástica',52.75,'T',2),(29,'Camino de mesa navideño',16.20,'N',6),
(30,'Cubrecanapé beige',29.50,'D',2),(31,'Plaid de punto',36.90,'U',4)),
r AS (SELECT i, DATE '2023-01-02'+floor(pow(h(i,'dia',100000)/100000.0,0.92)*895)::INT AS fecha,
 floor(pow(h(i,'prod',10000)/10000.0,1.45)*32)::INT AS k FROM range(3300) t(i))
SELECT fecha, producto,
 (CASE WHEN h(i,'hotel',45)=0 AND k<8 THEN 15+h(i,'mayor',70) ELSE 1+floor(pow(h(i,'q',1000)/1000.0,1.6)*maxq) END)::INT AS cantidad,
 round(base*(1+0.04*(year(fecha)-2023))*(CASE WHEN month(fecha) IN (1,7) AND h(i,'reb',3)>0 THEN 0.8 WHEN h(i,'dto',11)=0 THEN 0.9 ELSE 1 END),2)::DECIMAL(10,2) AS precio
FROM r JOIN cat USING(k)
WHERE (dayofweek(fecha)<>0 OR h(i,'dom',3)=0) AND CASE temp WHEN 'I' THEN month(fecha) IN (10,11,12,1,2,3) OR h(i,'fuera',4)=0
 WHEN 'V' THEN month(fecha) BETWEEN 4 AND 9 OR h(i,'fuera',6)=0 WHEN 'N' THEN month(fecha) IN (11,12)
 WHEN 'D' THEN fecha<DATE '2024-06-01' WHEN 'U' THEN fecha>=DATE '2025-01-15' ELSE true END
ORDER BY fecha,i;
