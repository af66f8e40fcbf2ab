CREATE MACRO h(i,salt,n) AS (hash(salt||'-'||i||'-'||salt)%n)::INT;
CREATE MACRO sk(i,salt,n) AS 1+floor(pow(h(i,salt,10000)/10000.0,1.5)*n)::INT;
CREATE TABLE profesores AS SELECT * FROM (VALUES
(1,'Amparo Lizarraga','Plantilla',46.0),(2,'Néstor Valcárcel','Plantilla',42.0),(3,'Montse Puigdevall','Colaborador',58.0),
(4,'Íñigo Barrenetxea','Colaborador',52.0),(5,'Rocío Albarrán','Plantilla',39.5),(6,'Fermín Quiroga','Colaborador',65.0),
(7,'Celia Montalbán','Colaborador',48.0),(8,'Darío Escobedo','Plantilla',37.0),(9,'Uxía Carballo','Colaborador',44.0),(10,'Lorenzo Pardiñas','Colaborador',55.0)) t(id_profesor,nombre,contrato,tarifa_hora);
CREATE TABLE salas AS SELECT * FROM (VALUES
(1,'Sala Atril','Madrid',20),(2,'Sala Moviola','Madrid',18),(3,'Sala Claqueta','Barcelona',20),(4,'Sala Eco','Sevilla',18),(5,'Sala Bobina','Barcelona',19),(6,'Cabina Pecera','Madrid',6)) t(id_sala,nombre,sede,aforo);
CREATE TABLE cursos AS SELECT * FROM (VALUES
(1,'Iniciación al doblaje','Doblaje','Básico',40,480),(2,'Doblaje de animación','Doblaje','Intermedio',36,560),(3,'Locución publicitaria','Locución','Básico',24,340),
(4,'Doblaje de videojuegos','Doblaje','Intermedio',30,590),(5,'Narración de audiolibros','Locución','Intermedio',28,410),(6,'Dicción y respiración','Técnica vocal','Básico',16,195),
(7,'Atril profesional','Doblaje','Avanzado',80,1250),(8,'Ajuste de diálogos','Guion','Avanzado',32,520),(9,'Acento neutro','Técnica vocal','Intermedio',20,290),
(10,'Audiodescripción','Guion','Intermedio',26,380),(11,'Canto para doblaje','Técnica vocal','Avanzado',34,640),(12,'Dirección de sala','Doblaje','Avanzado',60,980)) t(id_curso,titulo,area,nivel,horas,precio);
CREATE TABLE grupos AS SELECT i+1 AS id_grupo, sk(i,'cu',11) AS id_curso, sk(i,'pr',9) AS id_profesor, sk(i,'sa',5) AS id_sala,
 DATE '2023-02-06'+7*(i*124//111)::INT AS fecha_inicio, ['Tarde','Mañana','Noche'][sk(i,'tu',3)] AS turno FROM range(112) t(i);
CREATE TABLE alumnos AS SELECT i+1 AS id_alumno,
 ['Lucía','Álvaro','Marta','Hugo','Nerea','Iván','Paula','Sergio','Ainhoa','Rubén','Carmen','Joel','Noelia','Adrián','Elena','Marcos','Irene','Óscar','Laia','Gonzalo','Miriam','Unai','Sofía'][i%23+1]||' '||
 ['Gallego','Muñoz','Ferrer','Ibáñez','Soler','Cano','Romero','Vidal','Peña','Ortega','Lozano','Serra','Marín','Crespo','Núñez','Roldán','Bravo','Pastor','Sáez','Molina','Aguirre','Rey','Campos','Prieto','Benítez','Luque','Arias','Mora','Vega'][i%29+1]||' '||
 ['García','López','Ruiz','Díaz','Martín','Sanz','Gil','Torres','Ramos','Blanco'][h(i,'ap',10)+1] AS nombre,
 ['Madrid','Barcelona','Sevilla','Getafe','Badalona','Toledo','Cádiz','Zaragoza','Girona'][sk(i,'ci',9)] AS ciudad,
 DATE '2004-12-01'-sk(i,'na',14000) AS fecha_nacimiento,
 CASE WHEN h(i,'em',12)=0 THEN NULL ELSE 'voz'||(1000+i*7)||'@correo.example' END AS email,
 ['Instagram','Recomendación','Buscador','Pódcast','Salón del manga'][sk(i,'ca',5)] AS nos_conocio_por FROM range(520) t(i);
CREATE TABLE matriculas AS
WITH a AS (SELECT g.*, c.precio, id_grupo*100+j AS i, sk(id_grupo*100+j,'al',510) AS id_alumno FROM grupos g JOIN cursos c USING(id_curso), range(18) t(j) WHERE j<6+h(id_grupo,'n',13)),
b AS (SELECT *, CASE WHEN h(i,'es',100)<9 THEN 'Baja' WHEN fecha_inicio>DATE '2025-04-20' THEN 'En curso' ELSE 'Finalizada' END AS estado,
 [0,0,0,0,0,10,10,15,25,50][h(i,'dt',10)+1] AS dto FROM a QUALIFY row_number() OVER (PARTITION BY id_grupo,id_alumno ORDER BY i)=1)
SELECT row_number() OVER (ORDER BY i) AS id_matricula, id_alumno, id_grupo, fecha_inicio-2-h(i,'fm',32) AS fecha_matricula, dto AS descuento_pct,
 (precio*(100-dto)/100.0)::DECIMAL(8,2) AS importe, ['Tarjeta','Transferencia','Bizum','Domiciliación'][sk(i,'fp',4)] AS forma_pago, estado,
 CASE WHEN estado='Finalizada' THEN (3.2+h(i,'n1',35)/10.0+h(i,'n2',35)/10.0)::DECIMAL(3,1) END AS nota_final FROM b ORDER BY i;
