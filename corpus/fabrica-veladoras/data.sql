CREATE MACRO h(i,salt,n) AS (hash(salt||'-'||i||'-'||salt)%n)::INT;
CREATE MACRO sk(i,salt,n) AS 1+floor(pow(h(i,salt,10000)/10000.0,1.5)*n)::INT;
CREATE TABLE reporte_produccion AS
WITH a AS (SELECT i, DATE '2023-01-03'+(i*894//2300)::INT AS d0, sk(i,'m',10) AS m, sk(i,'t',3) AS t, sk(i,'l',5) AS l FROM range(2300) t(i)),
b AS (SELECT *, CASE WHEN isodow(d0)=7 THEN d0-1-h(i,'dd',4) ELSE d0 END AS d,
 (100*round((12+h(i,'p',45))*(CASE WHEN month(d0) IN (9,10,11) THEN 1.5 ELSE 1 END)*[1,1,1,1,0.8,0.15,3,0.5,0.6,1][m]))::INT AS prog
 FROM a WHERE (m<>10 OR month(d0) IN (8,9,10)) AND (m<>6 OR month(d0) IN (1,2,3,4,12))),
c AS (SELECT *, (prog*(0.85+h(i,'r',1900)/10000.0))::INT AS pz FROM b),
e AS (SELECT *, (pz*(0.003+t*0.003+pow(h(i,'z',1000)/1000.0,3)*0.07))::INT AS rech,
 round(pz*[0.11,0.24,0.24,0.42,0.18,1.6,0.02,0.3,0.16,0.2][m]*(0.97+h(i,'k',80)/1000.0),1) AS kg FROM c)
SELECT 'L-'||(10001+i) AS "Lote", d AS "Fecha de producción",
 CASE WHEN l<=3 THEN 'Cholula' ELSE 'Tonalá' END AS "Planta", 'Línea '||l AS "Línea",
 ['Matutino','Vespertino','Nocturno'][t] AS "Turno",
 CASE WHEN l<=3 THEN ['Guadalupe Xicoténcatl','Efraín Cuautle','Maricela Tepox','Rogelio Zamora'][sk(i,'s',4)] ELSE ['Yesenia Orozco','Ismael Plascencia','Araceli Nuño'][sk(i,'s',3)] END AS "Supervisor",
 ['Veladora Limonera','Veladora Guadalupana','Veladora San Judas','Veladora Semanal','Repuesto de papel','Cirio Pascual','Vela de té','Cirio de bautizo','Vela aromática en lata','Veladora Día de Muertos'][m] AS "Modelo",
 CASE WHEN m=10 THEN 'Cempasúchil' WHEN m IN (6,8) OR (m<>9 AND h(i,'sa',3)=0) THEN NULL ELSE ['Rosas','Copal','Vainilla','Canela','Lavanda'][sk(i,'ar',5)] END AS "Aroma",
 CASE WHEN m IN (6,8) THEN 'Cera de abeja' WHEN m=9 THEN 'Soya' WHEN h(i,'ce',5)=0 THEN 'Palma' ELSE 'Parafina' END AS "Tipo de cera",
 prog AS "Piezas programadas", pz AS "Piezas producidas", rech AS "Piezas rechazadas", kg::DECIMAL(9,1) AS "Cera consumida (kg)",
 ((kg*(CASE WHEN m IN (6,8) THEN 118 WHEN m=9 THEN 62 ELSE 34 END)+pz*1.35+1800)*(1+0.05*(year(d)-2023)))::DECIMAL(12,2) AS "Costo del lote (MXN)",
 CASE WHEN h(i,'pa',10)<6 THEN 0 ELSE 4+sk(i,'mp',190) END AS "Minutos de paro",
 CASE WHEN h(i,'pa',10)>=6 THEN ['Cambio de molde','Falta de vaso','Falla de caldera','Atasco de pabilo','Corte de luz'][sk(i,'cp',5)] END AS "Causa del paro",
 CASE WHEN h(i,'ex',7)=0 THEN 'Sí' ELSE 'No' END AS "Para exportación",
 CASE WHEN d>=DATE '2025-06-11' THEN 'En revisión' WHEN rech>pz*0.072 THEN 'Refundido' WHEN h(i,'re',30)=0 THEN 'Retenido' ELSE 'Liberado' END AS "Estatus de calidad"
FROM e ORDER BY d,i;
