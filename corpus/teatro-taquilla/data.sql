CREATE TABLE salas AS SELECT * FROM (VALUES (1,'Sala Principal',220),(2,'Sala Almendro',120),(3,'El Desván',60),(4,'Patio de Ensayos',45)) t(id_sala,sala,aforo);
CREATE TABLE obras AS SELECT * FROM (VALUES
(1,'La última cerilla','Drama','Compañía Trasluz','España',110),(2,'Tres cuñados y un piano','Comedia','Los Desatinados','España',95),
(3,'El faro dormido','Infantil','Títeres Pirlimpo','Chile',55),(4,'Noches de azafrán','Musical','Producciones Candil','México',140),
(5,'Inventario de lluvias','Drama','Teatro del Salar','Chile',100),(6,'Se alquila suegra','Comedia','Los Desatinados','España',85),
(7,'Marea baja','Danza','Ballet Orvanne','Francia',70),(8,'La ballena de papel','Infantil','Títeres Pirlimpo','Chile',50),
(9,'Cabaret Neblina','Musical','Producciones Candil','México',125),(10,'El notario insomne','Comedia','Compañía Trasluz','España',90),
(11,'Hierro y seda','Danza','Kollektiv Halden','Alemania',65),(12,'Cartas a nadie','Drama','Teatro del Salar','Chile',NULL),(13,'El jardín de los relojes','Musical','Compañía Trasluz','España',130)
) t(id_obra,titulo,genero,compania,pais,duracion_min);
CREATE TABLE funciones AS SELECT (i+1)::INT id_funcion,(1+hash(md5('o'||i))%11)::INT id_obra,[1,1,2,2,3][(1+hash(md5('s'||i))%5)::INT] id_sala,
DATE '2025-06-14'-((149-i)*3.5)::INT-(CASE WHEN i<149 THEN hash(md5('j'||i))%3 ELSE 0 END)::INT fecha_funcion,
['Matiné','Tarde','Noche','Noche'][(1+hash(md5('t'||i))%4)::INT] sesion FROM range(150) t(i);
CREATE TABLE boletas AS
WITH r AS (SELECT i,(1+hash(md5('fn'||i))%150)::INT id_funcion,['General','General','General','Estudiante','Jubilado','Abonado'][(1+hash(md5('ta'||i))%6)::INT] tarifa,
['Web','Web','Web','Taquilla','Taquilla','Teléfono','Agencia'][(1+hash(md5('ca'||i))%7)::INT] canal,
(CASE WHEN hash(md5('g'||i))%40=0 THEN 8+hash(md5('n'||i))%12 ELSE 1+hash(md5('n'||i))%5 END)::INT entradas FROM range(1900) t(i))
SELECT (70001+i)::INT id_boleta,id_funcion,fecha_funcion-(CASE WHEN hash(md5('z'||i))%5=0 THEN 0 ELSE hash(md5('a'||i))%35 END)::INT fecha_compra,canal,tarifa,entradas,
((14+id_obra*0.7+CASE genero WHEN 'Musical' THEN 15 WHEN 'Infantil' THEN -5 ELSE 4 END)*CASE tarifa WHEN 'General' THEN 1 WHEN 'Estudiante' THEN 0.6 WHEN 'Jubilado' THEN 0.7 ELSE 0.85 END)::DECIMAL(8,2) precio_entrada,
CASE hash(md5('pr'||i))%20 WHEN 0 THEN 'ESTRENO' WHEN 1 THEN 'AMIGOS' WHEN 2 THEN 'AMIGOS' WHEN 3 THEN 'BARRIO' END codigo_promo
FROM r JOIN funciones USING(id_funcion) JOIN obras USING(id_obra) ORDER BY i;
