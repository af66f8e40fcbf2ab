CREATE TABLE pesajes AS
WITH c(k,cli,mun) AS (VALUES (0,'Ayto. de Valdeprunos','Valdeprunos'),(1,'Ayto. de Torrealbilla','Torrealbilla'),(2,'Ayto. de Peñaserna','Peñaserna'),(3,'Hotel Mirasoto','Valdeprunos'),(4,'Hotel Las Cigüeñas','Río Almar'),(5,'Supermercados Brezal','Torrealbilla'),(6,'Construcciones Ordiales SL','Peñaserna'),(7,'Hospital San Fermo','Valdeprunos'),(8,'Conservas Ibarzo SA','Río Almar'),(9,'Talleres Muñiz SL','Castrolinde'),(10,'Gráficas Anduela SL','Castrolinde'),(11,'Colegio El Tejar','Torrealbilla')),
w(j,res,tar,dest) AS (VALUES (0,'Orgánico',62,'Planta de compostaje'),(1,'Papel y cartón',41,'Planta de reciclaje'),(2,'Vidrio',36,'Planta de reciclaje'),(3,'Envases',74,'Planta de reciclaje'),(4,'Escombros',29,'Vertedero'),(5,'Resto',88,'Vertedero'),(6,'Poda',47,'Planta de compostaje')),
r AS (SELECT i,DATE '2024-01-02'+(hash(md5('f'||i))%530)::INT f,hash(md5('c'||i))%12 k,hash(md5('r'||i))%7 j,(1+hash(md5('v'||i))%5)::INT v,hash(md5('q'||i))%100 q FROM range(1600) t(i)),
s AS (SELECT *,(400+hash(md5('k'||i))%(CASE WHEN k<3 THEN 8800 ELSE 4200 END)+CASE WHEN j=4 THEN 2100 ELSE 0 END)::INT kg FROM r JOIN c USING(k) JOIN w USING(j)
 WHERE NOT (k=11 AND f>DATE '2024-12-20') AND NOT (j=4 AND k IN (3,5,7,10)))
SELECT 'AL-'||(20000+row_number() OVER (ORDER BY f,i)) NUM_ALB,f FEC_REC,cli NOM_CLI,mun MUNIC,res TIP_RES,
['4417-KLM','8820-LBT','1093-MCD','6751-JZR','3308-LWP'][v] MATRIC,
CASE WHEN hash(md5('nn'||i))%45>0 THEN ['Eusebio Larrañaga','Nuria Cebollero','Óscar Pidal','Yolanda Trueba','Karim Belhadi','Ramón Escuer'][(1+hash(md5('co'||i))%6)::INT] END CONDUC,
(round(kg*(0.8+(hash(md5('pv'||i))%42)/100.0)/50)*50)::INT KG_PREV,kg KG_NETO,(8+hash(md5('km'||i))%85)::INT KM_REC,
CASE WHEN q<6 THEN 'Vertedero' ELSE dest END DEST,(35+kg*tar/1000.0)::DECIMAL(10,2) IMP_FACT,
CASE WHEN hash(md5('cb'||i))%(CASE WHEN f>DATE '2025-04-15' THEN 2 ELSE 18 END)=0 THEN 'N' ELSE 'S' END COBRADO,
CASE WHEN q<6 AND dest<>'Vertedero' THEN 'Carga contaminada' WHEN q BETWEEN 6 AND 8 THEN 'Contenedor roto' WHEN q BETWEEN 9 AND 13 OR q BETWEEN 15 AND 17 THEN 'Acceso bloqueado' WHEN q=14 THEN 'Avería camión' END INCID
FROM s ORDER BY 1;
