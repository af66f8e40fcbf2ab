CREATE MACRO h(i,salt,n) AS (hash(salt||i||'.'||salt)%n)::INT;
CREATE MACRO sk(i,salt,n) AS least(h(i,salt,n),h(i,salt||'2',n+n//2));
CREATE TABLE stock AS
WITH a AS (SELECT i, i%24+1 p, i//24%4+1 v, i//96+1 mc FROM range(480) t(i) WHERE h(i,'x',10)>0),
b AS (SELECT *, (p-1)//4+1 f, round([14,9,22,38,6,48,12,17,19,15,11,24,42,27,13,8,16,21,10,7,18,12,33,26][p]*[1,1.8,3.2,5.5][v]*(80+h(i,'c',450)/10.0)/100,2) c FROM a)
SELECT ['LIM','EPP','OFI','CAF','EMB','HIG'][f]||'-'||(1000+i) AS "Código",
 ['Detergente','Lejía','Desinfectante','Cera líquida','Guantes de nitrilo','Guantes de cuero','Mascarillas','Tapones auditivos','Papel bond','Lapiceros','Grapas','Plumones','Café molido','Café instantáneo','Infusiones','Azúcar','Cinta de embalaje','Film plástico','Cajas de cartón','Bolsas','Papel toalla','Papel higiénico','Jabón líquido','Alcohol en gel'][p]||' '||['Andina','Kallpa','Sumaq','Inti','Pacífico'][mc]||' '||['x1','x2','x4','x6'][v] AS "Descripción",
 ['Limpieza','Seguridad','Oficina','Cafetería','Embalaje','Higiene'][f] AS "Familia",
 ['Andina','Kallpa','Sumaq','Inti','Pacífico'][mc] AS "Marca",
 CASE WHEN h(i,'np',25)>0 THEN ['Distribuidora Rímac SAC','Comercial Huamán EIRL','Importaciones Misti SAC','Grupo Chavín SA','Suministros Quispe EIRL','Logística Paracas SAC','Mayorista El Sol SRL'][sk(i,'pr',7)+1] END AS "Proveedor",
 ['Lima','Callao','Arequipa','Trujillo'][sk(i,'al',4)+1] AS "Almacén",
 ['A','B','C','D','E'][h(i,'u',5)+1]||'-'||lpad((1+h(i,'u3',20))::VARCHAR,2,'0') AS "Ubicación",
 CASE WHEN h(i,'z',16)=0 THEN 0 ELSE 1+sk(i,'s',400)+CASE WHEN h(i,'bg',15)=0 THEN h(i,'bh',1200) ELSE 0 END END AS "Stock Actual (und)",
 10*(1+h(i,'mn',8)) AS "Stock Mínimo (und)", c::DECIMAL(10,2) AS "Costo Unit. (S/)",
 round(c*(112+h(i,'pv',50))/100,1)::DECIMAL(10,2) AS "Precio Venta (S/)",
 DATE '2025-06-13'-least(sk(i,'fi',800),h(i,'fj',700)) AS "Último Ingreso",
 CASE WHEN f IN(1,4) OR p>22 THEN DATE '2025-04-01'+h(i,'ve',700) END AS "Fecha Vencimiento",
 CASE WHEN h(i,'de',12)=0 THEN 'Descontinuado' ELSE 'Activo' END AS "Situación"
FROM b ORDER BY 1;
