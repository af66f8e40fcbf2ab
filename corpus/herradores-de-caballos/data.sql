CREATE MACRO h(i,salt,n) AS (hash(salt||i)%n)::INT;
CREATE MACRO sk(i,salt,n) AS floor(n*pow(h(i,salt,10000)/10000.0,1.4))::INT+1;
CREATE TABLE cuadras AS SELECT * FROM (VALUES
(1,'Yeguada Los Almendros','Carmona','Sevilla',32),(2,'Club Hípico La Dehesa','Dos Hermanas','Sevilla',14),(3,'Cortijo El Álamo','Jerez de la Frontera','Cádiz',88),
(4,'Hípica Las Marismas','Almonte','Huelva',67),(5,'Yeguada Torreblanca','Écija','Sevilla',86),(6,'Rutas Sierra Norte','Cazalla de la Sierra','Sevilla',81),
(7,'Finca La Cañada','Palma del Río','Córdoba',92),(8,'Club Hípico Bahía','El Puerto de Santa María','Cádiz',112),(9,'Picadero San Roque','Utrera','Sevilla',29),
(10,'Yeguada Monteagudo','Niebla','Huelva',63),(11,'Cuadra Los Pinos','Arcos de la Frontera','Cádiz',85),(12,'Hípica El Encinar','Posadas','Córdoba',108)) v(id_cuadra,nombre,municipio,provincia,distancia_km);
CREATE TABLE herradores AS SELECT * FROM (VALUES
(1,'Curro Benítez','Maestro',DATE '2011-03-01'),(2,'Inés Carrasco','Maestro',DATE '2015-09-14'),(3,'Rafael Montoya','Oficial',DATE '2018-02-05'),
(4,'Lucía Peña','Oficial',DATE '2020-06-22'),(5,'Joaquín Ordóñez','Oficial',DATE '2021-11-08'),(6,'Hugo Salcedo','Aprendiz',DATE '2022-10-03'),(7,'Nerea Vidal','Aprendiz',DATE '2025-06-09')) v(id_herrador,nombre,categoria,fecha_alta);
CREATE TABLE servicios AS SELECT id_servicio,descripcion,familia,tarifa::DECIMAL(8,2) tarifa FROM (VALUES
(1,'Herraje completo de acero','Herraje',85),(2,'Recorte de cascos','Mantenimiento',35),(3,'Herraje de manos','Herraje',52),(4,'Herraje completo de aluminio','Herraje',120),
(5,'Reposición de herradura','Mantenimiento',22),(6,'Plantillas de silicona','Ortopedia',44),(7,'Herraje ortopédico','Ortopedia',165),(8,'Reconstrucción con resina','Ortopedia',95),(9,'Herraje encolado','Herraje',190)) v(id_servicio,descripcion,familia,tarifa);
CREATE TABLE caballos AS SELECT i+1 id_caballo,
 ['Lucero','Bandolero','Faraón','Duende','Trueno','Capricho','Bailarín','Sultán','Romero','Almirante','Canela','Zambra','Estrella','Jara','Triana','Bulería','Paloma','Candela','Aceituna','Morisca'][i%20+1]||' '||['II','del Sur','IV','de Oro','VII','Real','del Río'][i//20+1] nombre,
 CASE WHEN h(i,'rn',14)>0 THEN ['PRE','Cruzado','Hispanoárabe','Lusitano','Árabe','Anglo-árabe'][sk(i,'r',6)] END raza,
 CASE WHEN i%20>=10 THEN 'Yegua' WHEN h(i,'s',2)=0 THEN 'Entero' ELSE 'Castrado' END sexo,
 2004+h(i,'a',17) anio_nacimiento, ['Paseo','Doma clásica','Doma vaquera','Salto','Enganche','Raid'][sk(i,'di',6)] disciplina, sk(i,'c',11) id_cuadra FROM range(140) t(i);
CREATE TABLE visitas AS
WITH a AS (SELECT i, DATE '2023-01-09'+(i*887//1900)::INT d0, (sk(i,'cb',134)*37)%140+1 cb FROM range(1900) t(i)),
b AS (SELECT *, CASE WHEN isodow(d0)=7 AND h(i,'do',6)>0 THEN d0-2 ELSE d0 END d FROM a)
SELECT i+1 id_visita, d fecha, cb id_caballo, sk(i,'he',6) id_herrador, 25+h(i,'m',50)+h(i,'m2',40) duracion_min,
 CASE WHEN h(i,'u',11)=0 THEN 'S' ELSE 'N' END urgente,
 CASE WHEN h(i,'p',CASE WHEN d>DATE '2025-04-30' THEN 3 ELSE 40 END)=0 THEN 'N' ELSE 'S' END cobrada,
 CASE WHEN h(i,'ob',8)=0 THEN ['Cojera leve','Grieta en el casco','Cojera en mano izquierda','Absceso','Caballo nervioso'][sk(i,'o2',5)] END observaciones FROM b ORDER BY i;
CREATE TABLE lineas_visita AS
WITH l AS (SELECT id_visita, fecha, sk(id_visita,'s1',4) s FROM visitas UNION ALL SELECT id_visita, fecha, 4+sk(id_visita,'s2',4) FROM visitas WHERE h(id_visita,'x',4)=0)
SELECT row_number() OVER (ORDER BY id_visita,s) id_linea, id_visita, s id_servicio,
 (tarifa*(100-4*(2025-year(fecha))-CASE WHEN h(id_visita,'dt',7)=0 THEN 10 ELSE 0 END)*0.01)::DECIMAL(8,2) importe
FROM l JOIN servicios ON s=id_servicio ORDER BY 1;
