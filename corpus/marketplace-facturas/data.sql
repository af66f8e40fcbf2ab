CREATE MACRO h(i,salt,n) AS (hash(salt||i||'.'||salt)%n)::INT;
CREATE MACRO sk(i,salt,n) AS least(h(i,salt,n),h(i,salt||'2',n+n//2));
CREATE TABLE lineas_factura AS
WITH a AS (SELECT i, (i*2)//3 o, sk(i,'p',16)+1 p, 1+sk(i,'u',3)+CASE WHEN h(i,'big',40)=0 THEN h(i,'bq',18) ELSE 0 END u FROM range(2400) t(i)),
b AS (SELECT *, TIMESTAMP '2023-06-01'+to_days(floor(745*pow(o/1600.0,0.85))::INT)+to_hours(23-sk(o,'hr',18))+to_minutes(h(o,'mi',60)) ts, sk(o,'c',360) c,
 [349,499,289,799,1299,219,649,899,459,1590,379,2490,189,559,1149,729][p] pr, h(i,'r',100)<CASE WHEN p IN(4,8,12) THEN 20 ELSE 7 END AND o<1585 dev FROM a)
SELECT 'FA-'||(10001+o) AS "Folio Factura", ts AS "Fecha de Compra",
 ['Mercado Libre','Amazon','Walmart','Coppel'][sk(o,'m',4)+1] AS "Marketplace",
 ['María','José','Ximena','Luis','Fernanda','Carlos','Itzel','Raúl','Sofía','Andrés','Paola','Héctor','Daniela','Óscar','Renata','Iván','Karla','Emilio'][c%18+1]||' '||['Hernández','Zúñiga','López','Treviño','Ramírez','Orozco','Castañeda','Núñez','Villalobos','Garza','Pech','Montoya','Salinas','Ibarra','Quiroz','Beltrán','Arriaga','Cordero','Leyva','Ochoa'][(c//18+c%18)%20+1] AS "Comprador",
 ['CDMX','Jalisco','Nuevo León','Puebla','Querétaro','Yucatán','Veracruz','Sonora','Oaxaca'][sk(c,'e',9)+1] AS "Estado Destino",
 'SK-'||(100+p*7) AS "SKU",
 ['Termo acero 1 L','Sartén cerámica 24 cm','Tapete de yoga','Audífonos inalámbricos','Licuadora 600 W','Funda para tablet','Lámpara de escritorio','Bocina portátil','Termo infantil','Freidora de aire','Ligas de resistencia','Silla ergonómica','Cable USB-C','Sartén de hierro','Mancuernas 10 kg','Lámpara de pie'][p] AS "Artículo",
 ['Cocina','Cocina','Deportes','Electrónica','Cocina','Electrónica','Hogar','Electrónica','Cocina','Cocina','Deportes','Hogar','Electrónica','Cocina','Deportes','Hogar'][p] AS "Categoría",
 u AS "Piezas", pr::DECIMAL(10,2) AS "Precio Unitario (MXN)",
 round(u*pr*[0.15,0.12,0.13,0.17][sk(o,'m',4)+1],2)::DECIMAL(10,2) AS "Comisión (MXN)",
 (CASE WHEN h(i,'fs',3)=0 THEN 0 ELSE 59+h(i,'sh',120) END)::DECIMAL(10,2) AS "Costo de Envío (MXN)",
 CASE WHEN dev THEN 'Sí' ELSE 'No' END AS "Devuelto",
 CASE WHEN dev THEN ['Llegó dañado','No era lo esperado','Defecto de fábrica','Entrega tardía','Artículo equivocado'][sk(i,'mo',5)+1] END AS "Motivo Devolución",
 CASE WHEN dev THEN least(ts::DATE+3+h(i,'dd',25),DATE '2025-06-14') END AS "Fecha Devolución"
FROM b ORDER BY i;
