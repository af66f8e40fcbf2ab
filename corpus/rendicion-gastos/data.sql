CREATE MACRO h(i,salt,n) AS (hash(salt||i||'.'||salt)%n)::INT;
CREATE MACRO sk(i,salt,n) AS least(h(i,salt,n),h(i,salt||'2',n+n//2));
CREATE TABLE rendiciones AS
WITH a AS (SELECT i, DATE '2023-03-01'+(i*835//1500)::INT d, sk(i,'e',22)+1 e, sk(i,'c',8)+1 c FROM range(1500) t(i)),
b AS (SELECT *, CASE WHEN d>DATE '2025-05-20' AND h(i,'s',10)<7 OR d>DATE '2025-01-01' AND h(i,'s2',14)=0 THEN 'Pendiente' WHEN h(i,'s3',11)=0 THEN 'Rechazado' WHEN d>DATE '2025-04-15' AND h(i,'s4',2)=0 THEN 'Aprobado' ELSE 'Pagado' END s,
 ([18000,12000,42000,130000,160000,6000,25000,210000][c]*(30+sk(i,'m',2200)/10.0)/1000)::INT*10 m FROM a)
SELECT 'RG-'||lpad((i+1)::VARCHAR,4,'0') AS "N° Rendición", d AS "Fecha del Gasto",
 ['Javiera Muñoz','Matías Contreras','Constanza Sepúlveda','Cristóbal Araya','Francisca Tapia','Ignacio Fuenzalida','Catalina Riquelme','Rodrigo Valenzuela','Macarena Soto','Benjamín Cáceres','Antonia Huenchumán','Felipe Soto','Trinidad Lagos','Gonzalo Pizarro','Bárbara Espinoza','Vicente Carrasco','Paulina Yáñez','Esteban Godoy','Josefa Alarcón','Nicolás Bravo','Ximena Toledo','Álvaro Saavedra'][e] AS "Colaborador",
 ['Comercial','Operaciones','Marketing','Comercial','Personas','Operaciones','Finanzas'][(e-1)%7+1] AS "Área",
 ['Alimentación','Taxi','Combustible','Alojamiento','Pasajes aéreos','Peajes','Materiales','Capacitación'][c] AS "Tipo de Gasto",
 [['Café del Puerto','Restaurante La Greda','Sanguchería Don Lalo'],['Uber','Cabify','Radiotaxi Andes'],['Copec','Shell','Copec'],['Hotel Costanera','Hotel Los Volcanes','Hostal Pampa'],['LATAM','Sky Airline','JetSMART'],['Autopista Central','Ruta del Maipo','Autopista Central'],['Librería Cóndor','Imprenta Austral','Librería Cóndor'],['Instituto Avanza','OTEC Horizonte','Instituto Avanza']][c][sk(i,'p',3)+1] AS "Comercio",
 ['Santiago','Antofagasta','Concepción','Valparaíso','Puerto Montt','Temuco','Iquique'][sk(i,'ci',7)+1] AS "Ciudad",
 m AS "Monto Solicitado (CLP)",
 CASE WHEN s='Pendiente' THEN NULL WHEN s='Rechazado' THEN 0 WHEN h(i,'cut',7)=0 THEN (m*0.08)::INT*10 ELSE m END AS "Monto Aprobado (CLP)",
 CASE WHEN h(i,'b',100)<CASE WHEN s='Rechazado' THEN 45 ELSE 7 END THEN 'N' ELSE 'S' END AS "Con Boleta (S/N)",
 s AS "Estado",
 CASE WHEN s<>'Pendiente' THEN ['Patricio Larraín','Verónica Olivares','Hernán Maturana','Claudia Zamorano'][sk(i,'ap',4)+1] END AS "Revisado por",
 CASE WHEN s='Pagado' THEN least(d+5+sk(i,'pg',45),DATE '2025-06-13') END AS "Fecha de Pago"
FROM b ORDER BY i;
