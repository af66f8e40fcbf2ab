CREATE MACRO h(i,salt,n) AS (hash(salt||i||'.'||salt)%n)::INT;
CREATE MACRO sk(i,salt,n) AS least(h(i,salt,n),h(i,salt||'2',n+n//2));
CREATE TABLE registro_llamadas AS
WITH a AS (SELECT i, DATE '2024-01-02'+(i*530//2900)::INT d, sk(i,'a',14)+1 ag, sk(i,'m',6)+1 m, h(i,'t',5)=0 sal, 3+sk(i,'w',170)+CASE WHEN h(i,'lw',12)=0 THEN h(i,'lx',480) ELSE 0 END w FROM range(2900) t(i)),
b AS (SELECT *, NOT sal AND h(i,'ab',100)<CASE WHEN w>200 THEN 45 ELSE 8 END ab FROM a)
SELECT 'LL'||(500001+i) AS "ID Llamada",
 (CASE WHEN isodow(d)=7 AND h(i,'su',3)>0 THEN d+1 ELSE d END)::TIMESTAMP+to_hours(7+h(i,'h1',6)+sk(i,'h2',9))+to_seconds(h(i,'s',3600)) AS "Fecha y Hora",
 CASE WHEN sal THEN 'Saliente' ELSE 'Entrante' END AS "Tipo",
 ['Soporte técnico','Facturación','Ventas','Retención','Reclamos','Traslados'][m] AS "Cola",
 CASE WHEN NOT ab THEN ['Yuliana Ospina','Camilo Restrepo','Leidy Cárdenas','Jhon Mosquera','Natalia Peña','Brayan Quintero','Marcela Rincón','Édgar Buitrago','Tatiana Zapata','Wilmer Caicedo','Lina Ospina','Fabián Rojas','Angie Pulido','Duván Murillo'][ag] END AS "Asesor",
 CASE WHEN NOT ab THEN ['Gloria Arango','Mauricio Téllez','Sandra Becerra'][ag%3+1] END AS "Supervisor",
 'CL-'||(2000+sk(i,'c',800)) AS "Cód. Cliente",
 ['Bogotá','Medellín','Cali','Barranquilla','Bucaramanga','Pereira','Cúcuta'][sk(sk(i,'c',800),'ci',7)+1] AS "Ciudad",
 CASE WHEN sal THEN 0 ELSE w END AS "Espera (seg)",
 CASE WHEN ab THEN 0 ELSE 40+[150,60,90,260,200,30][m]+ag*6+sk(i,'du',520)+CASE WHEN h(i,'ld',25)=0 THEN h(i,'le',1500) ELSE 0 END END AS "Duración (seg)",
 CASE WHEN ab THEN 'Abandonada' WHEN h(i,'r',100)<68 THEN 'Resuelta' WHEN h(i,'r',100)<86 THEN 'Escalada' ELSE 'Pendiente' END AS "Resultado",
 CASE WHEN NOT ab AND h(i,'q',10)<6 THEN 5-sk(i,'cs',5) END AS "Calificación (1-5)"
FROM b ORDER BY 2;
