CREATE TABLE profesores AS SELECT * FROM (VALUES
(1,'Montserrat Vilaplana','Centro',DATE '2014-09-01'),(2,'Iñaki Berrueta','Centro',DATE '2018-02-12'),(3,'Rocío Almansa','Estación',DATE '2020-06-15'),(4,'Julián Paredes','Estación',DATE '2011-03-07'),
(5,'Nadia Ferrús','Universidad',DATE '2022-10-03'),(6,'Óscar Quintela','Universidad',DATE '2019-01-21'),(7,'Teresa Bonastre','Centro',DATE '2021-04-19'),(8,'Hugo Salcedo','Estación',DATE '2025-06-02')) t(id_profesor,nombre,sede,fecha_contratacion);
CREATE TABLE alumnos AS SELECT (i+1)::INTEGER id_alumno,
['Laia','Andrés','Mireia','Joel','Fátima','Rubén','Inés','Pau','Ximena','Adrián','Noa','Gael'][i%12+1]||' '||['Casals','Huamán','Ordóñez','Ribera','Tejada','Mestres','Lozano','Benítez','Sabaté','Coronel'][i//12+1] nombre,
['Sabadell','Sabadell','Sabadell','Terrassa','Terrassa','Rubí','Cerdanyola','Badia'][(hash(md5(i::VARCHAR || 'm')) % 8)::INTEGER+1] municipio,
18+least((hash(md5(i::VARCHAR || 'e')) % 30)::INTEGER,(hash(md5(i::VARCHAR || 'f')) % 30)::INTEGER) edad, ['B','B','B','B','B','A2','A2','C'][(hash(md5(i::VARCHAR || 'p')) % 8)::INTEGER+1] permiso,
DATE '2023-09-01'+(i*5)::INTEGER+(hash(md5(i::VARCHAR || 'd')) % 5)::INTEGER fecha_matricula,
CASE WHEN (hash(md5(i::VARCHAR || 'c')) % 9)::INTEGER>0 THEN 'alumno'||(i+1)||'@correo.example' END email FROM range(120) t(i);
CREATE TABLE clases AS WITH s AS (SELECT i,1+(hash(md5(i::VARCHAR || 'a')) % 120)::INTEGER a,(hash(md5(i::VARCHAR || 'd')) % 60)::INTEGER d,1+least((hash(md5(i::VARCHAR || 'p')) % 7)::INTEGER,(hash(md5(i::VARCHAR || 'q')) % 9)::INTEGER) p,[45,45,60,90][(hash(md5(i::VARCHAR || 'm')) % 4)::INTEGER+1] m,(hash(md5(i::VARCHAR || 'e')) % 20)::INTEGER e FROM range(1700) t(i))
SELECT (i+1)::INTEGER id_clase,id_alumno,p id_profesor,least(fecha_matricula+d*2+(i%2)::INTEGER,DATE '2025-06-14'-(i%25)::INTEGER) fecha,m minutos,
CASE WHEN e<2 THEN 'Cancelada' WHEN e=2 THEN 'No presentado' ELSE 'Realizada' END estado,
(CASE WHEN e<3 THEN 0 ELSE m*CASE permiso WHEN 'B' THEN 0.72 WHEN 'A2' THEN 0.66 ELSE 1.15 END END)::DECIMAL(8,2) importe
FROM s JOIN alumnos ON id_alumno=a WHERE a%19<>0 ORDER BY i;
CREATE TABLE examenes AS WITH s AS (SELECT i,i//4+1 a,i%4 k,(hash(md5(i::VARCHAR || 't')) % 10)::INTEGER<7 t,(hash(md5(i::VARCHAR || 'p')) % 10)::INTEGER<5 p,(hash(md5(i::VARCHAR || 'u')) % 10)::INTEGER<7 u,(hash(md5(i::VARCHAR || 'f')) % 3)::INTEGER f FROM range(480) t(i)),
w AS (SELECT *,first(t) OVER (PARTITION BY a ORDER BY k) t0,first(p) OVER (PARTITION BY a ORDER BY k) p0 FROM s),
x AS (SELECT i,id_alumno,fecha_matricula+(35+k*30)::INTEGER+f fecha,CASE WHEN k<2 THEN 'Teórico' ELSE 'Práctico' END tipo,CASE k WHEN 0 THEN t0 WHEN 1 THEN true WHEN 2 THEN p0 ELSE u END ok,f
FROM w JOIN alumnos ON id_alumno=a WHERE a%19<>0 AND NOT (k=1 AND t0) AND NOT (k=3 AND p0))
SELECT row_number() OVER (ORDER BY i)::INTEGER id_examen,id_alumno,fecha,tipo,CASE WHEN ok THEN 'Apto' ELSE 'No apto' END resultado,(CASE WHEN ok THEN f ELSE 4+f+i%5 END)::INTEGER fallos FROM x WHERE fecha<=DATE '2025-06-14' ORDER BY i;
