CREATE MACRO h(i,salt,n) AS (hash(salt||i||'.'||salt)%n)::INT;
CREATE MACRO sk(i,salt,n) AS least(h(i,salt,n),h(i,salt||'2',n+n//2));
CREATE TABLE reporte_campanas AS
WITH c(k,nom,obj,ini,dias) AS (VALUES (1,'Always On Marca','Alcance',DATE '2024-01-01',531),(2,'Remarketing Carrito','Ventas',DATE '2024-03-01',471),(3,'Hot Sale 2024','Ventas',DATE '2024-05-01',20),(4,'Hot Sale 2025','Ventas',DATE '2025-05-01',22),(5,'Día de la Madre','Ventas',DATE '2024-09-25',26),(6,'Vuelta al Cole','Tráfico',DATE '2025-02-01',38),(7,'Lanzamiento Invierno','Tráfico',DATE '2025-04-10',66),(8,'Navidad','Ventas',DATE '2024-12-01',24),(9,'Suscripción Newsletter','Registros',DATE '2024-06-01',120),(10,'Liquidación Verano','Tráfico',DATE '2024-01-15',45),(11,'Cyber Monday','Ventas',DATE '2024-10-28',12)),
a AS (SELECT *, k*100000+d*10+p i FROM c, range(531) x(d), range(1,6) y(p) WHERE d<dias),
b AS (SELECT *, (2500+sk(i,'im',38000))*CASE WHEN k IN(3,4,11) THEN 3 ELSE 1 END imp FROM a WHERE h(i,'on',100)<[80,70,65,45,30][p]*CASE WHEN dias>200 THEN 0.45 ELSE 1 END AND NOT(p=4 AND k IN(2,9,10)) AND NOT(p=5 AND k IN(2,3,8,11))),
e AS (SELECT *, (imp*([14,31,11,8,4][p]+k%4)*(50+h(i,'cl',100))/100000.0)::INT cl FROM b),
f AS (SELECT *, CASE WHEN h(i,'z',9)=0 THEN 0 ELSE (cl*h(i,'cv',60)*CASE WHEN obj='Ventas' THEN 1 ELSE 0.4 END/1000)::INT END cv FROM e)
SELECT ini+d::INT AS "Día", nom AS "Nombre de la Campaña", obj AS "Objetivo", ['Instagram','Google','Facebook','TikTok','YouTube'][p] AS "Plataforma",
 CASE WHEN p>3 THEN 'Video' WHEN p=2 THEN ['Texto','Imagen'][sk(i,'f',2)+1] ELSE ['Imagen','Carrusel','Video'][h(i,'f',3)+1] END AS "Formato",
 ['Argentina','Uruguay','Chile','Paraguay'][sk(i,'pa',4)+1] AS "País", ['25-34','35-44','18-24','45+'][sk(i,'ed',4)+1] AS "Rango de Edad",
 imp AS "Impresiones", cl AS "Clics", round(imp*[3.4,6.1,2.7,1.9,2.4][p]*(70+h(i,'g',60))/100000,2)::DECIMAL(10,2) AS "Inversión (USD)", cv AS "Conversiones",
 (CASE WHEN obj='Registros' THEN 0 ELSE cv*(2800+h(i,'v',4500))/100.0 END)::DECIMAL(10,2) AS "Ingresos Atribuidos (USD)"
FROM f ORDER BY 1,2,4;
