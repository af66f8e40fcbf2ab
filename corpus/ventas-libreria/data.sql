CREATE MACRO h(i,salt,n) AS (('0x'||substr(md5(salt||':'||i),1,8))::BIGINT%n)::INT;
CREATE MACRO sk(i,salt,n) AS floor(pow(h(i,salt,10000)/10000.0,1.7)*n)::INT;
CREATE TABLE ventas AS
WITH p(k,producto,base,mx) AS (VALUES
(0,'Novela negra bolsillo',9.95,3),(1,'Bolígrafo azul',1.20,8),(2,'Novela histórica tapa dura',23.90,2),(3,'Cuaderno A4 cuadriculado',3.50,6),(4,'Cuento infantil ilustrado',14.50,3),
(5,'Marcapáginas imantado',2.50,5),(6,'Novela romántica bolsillo',8.95,3),(7,'Manga tomo suelto',8.50,4),(8,'Libro de texto Primaria',32.00,5),(9,'Cuaderno A5 rayado',2.80,5),
(10,'Guía de viaje Irlanda',21.50,2),(11,'Libro de cocina',26.00,2),(12,'Bolígrafo rojo',1.20,6),(13,'Cómic europeo',17.00,2),(14,'Libro de texto ESO',38.50,4),
(15,'Agenda anual',13.95,3),(16,'Novela gráfica',24.50,2),(17,'Papel de regalo',1.80,4),(18,'Ensayo de divulgación',19.90,2),(19,'Guía de viaje Portugal',19.50,2),
(20,'Cuento infantil con solapas',11.90,2),(21,'Bolsa de tela',6.00,3),(22,'Diccionario inglés-español',18.75,3),(23,'Antología de poesía',12.50,2),(24,'Guía del Camino de Santiago',16.90,3),
(25,'Puzle 1000 piezas',15.95,2),(26,'Diccionario escolar',13.25,3),(27,'Lámpara de lectura',12.90,2),(28,'Pluma estilográfica',45.00,1),(29,'Atlas universal',54.00,1),(30,'Calendario de pared',9.50,3)),
a AS (SELECT i,CASE WHEN i%23=0 THEN make_date(2023+h(i,'y',2),12,1+h(i,'dd',23)) WHEN i%97=0 THEN make_date(2023+h(i,'y',3),4,23) ELSE DATE '2023-01-02'+floor(pow(h(i,'f',100000)/100000.0,0.92)*895)::INT END f,sk(i,'p',31) k0 FROM range(2800) t(i)),
b AS (SELECT i,CASE WHEN dayofweek(f)=0 AND h(i,'su',3)>0 THEN f-1 ELSE f END fecha,CASE WHEN month(f)=9 AND h(i,'s',3)=0 THEN [8,14,3][h(i,'s2',3)+1] WHEN k0=29 AND year(f)=2025 THEN 2 WHEN k0=27 AND year(f)=2023 THEN 0 ELSE k0 END k FROM a)
SELECT fecha,producto,(CASE WHEN h(i,'big',90)=0 AND mx>2 THEN 10+h(i,'bq',31) ELSE 1+sk(i,'q',mx) END)::INT cantidad,
(base*(1+0.04*(year(fecha)-2023))*CASE WHEN h(i,'d',9)=0 THEN 0.95 ELSE 1 END)::DECIMAL(8,2) precio FROM b JOIN p USING(k) ORDER BY fecha,i;
