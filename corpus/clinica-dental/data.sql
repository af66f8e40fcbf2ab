CREATE TABLE dentistas AS SELECT * FROM (VALUES
(1,'Rocío Valcárcel','Odontología general',DATE '2016-03-01'),(2,'Íñigo Berruezo','Implantología',DATE '2018-09-17'),(3,'Maite Olmedilla','Ortodoncia',DATE '2020-01-13'),
(4,'Fermín Quesada','Odontología general',DATE '2021-06-07'),(5,'Nuria Escalante','Endodoncia',DATE '2022-10-03'),(6,'Gonzalo Arrabal','Odontopediatría',DATE '2025-06-02')) t(id_dentista,nombre,especialidad,fecha_contratacion);
CREATE TABLE tratamientos AS SELECT * FROM (VALUES
(1,'Revisión','Prevención',25.00),(2,'Limpieza bucal','Prevención',52.00),(3,'Empaste simple','Conservadora',60.00),(4,'Empaste compuesto','Conservadora',85.00),(5,'Endodoncia molar','Conservadora',240.00),
(6,'Extracción','Cirugía',75.00),(7,'Implante de titanio','Cirugía',980.00),(8,'Corona de circonio','Prótesis',460.00),(9,'Férula de descarga','Prótesis',190.00),(10,'Blanqueamiento','Estética',275.00),
(11,'Ajuste de brackets','Ortodoncia',48.00),(12,'Carilla de porcelana','Estética',390.00),(13,'Injerto de encía','Cirugía',520.00)) t(id_tratamiento,tratamiento,categoria,tarifa);
CREATE TABLE pacientes AS SELECT (i+1)::INT AS id_paciente,
['Lucía','Andrés','Carmen','Joaquín','Pilar','Rubén','Inés','Tomás','Amparo','Héctor','Belén','Ramón'][i%12+1]||' '||['Cañete','Barragán','Toscano','Pedraza','Lebrón','Mohedano','Zurita','Galisteo','Reinoso','Villalón','Cordero','Neira','Saldaña','Ojeda','Marchena'][i//12+1] AS nombre,
CASE WHEN i%2=0 THEN 'Mujer' ELSE 'Hombre' END AS sexo, DATE '1944-01-01'+(hash('n'||i)%26500)::INT AS fecha_nacimiento,
['Sevilla','Sevilla','Sevilla','Dos Hermanas','Camas','Alcalá de Guadaíra','Tomares','Utrera'][(hash('l'||i)%8)::INT+1] AS localidad,
['Dentalur','Dentalur','Mutua Albero','Sanivega',NULL,NULL][(hash('a'||i)%6)::INT+1] AS aseguradora,
CASE WHEN hash('e'||i)%9=0 THEN NULL ELSE 'paciente'||(i+1)||'@correo.example' END AS email FROM range(180) t(i);
CREATE TABLE citas AS WITH a AS (SELECT i, DATE '2023-06-05'+(7*(i*106//1700)+(hash('d'||i)%6)::INT)::INT AS fecha,
(1+floor(171*pow((hash('p'||i)%10000)/10000.0,1.35)))::INT AS id_paciente,[1,1,1,2,2,3,3,4,4,5][(hash('x'||i)%10)::INT+1] AS id_dentista,
[1,1,1,2,2,2,2,3,3,4,5,6,7,8,9,10,11,11,12][(hash('t'||i)%19)::INT+1] AS id_tratamiento,
CASE WHEN hash('s'||i)%100<9 THEN 'Cancelada' WHEN hash('s'||i)%100<15 THEN 'No presentado' ELSE 'Realizada' END AS estado FROM range(1700) t(i))
SELECT (i+1)::INT AS id_cita,fecha,id_paciente,id_dentista,id_tratamiento,estado,
CASE WHEN estado='Realizada' THEN (15+5*(hash('m'||i)%14))::INT END AS duracion_min,
CASE WHEN estado='Realizada' THEN (tarifa*[1,1,1,0.9,0.8][(hash('c'||i)%5)::INT+1])::DECIMAL(10,2) END AS importe,
CASE WHEN estado='Realizada' THEN ['Tarjeta','Tarjeta','Tarjeta','Efectivo','Transferencia','Financiado'][(hash('f'||i)%6)::INT+1] END AS forma_pago
FROM a JOIN tratamientos USING(id_tratamiento) ORDER BY i;
