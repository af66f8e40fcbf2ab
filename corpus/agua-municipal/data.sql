CREATE MACRO h(i,salt,n) AS (hash(salt||i)%n)::INT;
CREATE TABLE Padron AS SELECT 20100+i NumCta,
['María Elena','José Luis','Guadalupe','Ramiro','Araceli','Efraín','Socorro','Joaquín','Leticia','Abel','Rocío'][i%11+1]||' '||['Barrón','Zúñiga','Olvera','Tovar','Rangel','Ledesma','Quiroz','Arriaga','Montoya','Cázares'][i//11+1]||' '||['Ríos','Luna','Mejía','Solís','Vega','Nava'][h(i,'ap',6)+1] NomUsu,
['Centro','Las Huertas','El Mezquite','San Isidro','Lomas del Sol','La Estación','Los Sabinos'][least(h(i,'c',7),h(i,'c2',10))+1] NomCol,
CASE WHEN i%22=5 THEN 'Industrial' WHEN i%5=2 THEN 'Comercial' ELSE 'Doméstica' END TpoTar,
CASE WHEN h(i,'m',11)=0 THEN NULL ELSE 'M'||(700000+i*37) END NumMed, DATE '2004-01-10'+h(i,'f',6900) FecContr,
CASE WHEN h(i,'e',10)=0 THEN 'Suspendido' WHEN h(i,'e',10)=1 THEN 'Limitado' ELSE 'Activo' END EdoServ, CASE WHEN i%5<>2 AND i%22<>5 AND h(i,'p',6)=0 THEN 'S' ELSE 'N' END EsPens FROM range(104) t(i);
CREATE TABLE HistRec AS WITH a AS (SELECT p.*,m,NumCta*100+m i,(DATE '2023-01-05'+to_months(m::INT))::DATE f FROM Padron p,range(30) t(m) WHERE NumCta<20199),
b AS (SELECT *,CASE WHEN h(i,'z',60)=0 THEN 0 ELSE (6+h(NumCta,'b',14)+h(i,'v',9)+CASE WHEN month(f) IN(4,5,6) THEN 5 ELSE 0 END)*CASE TpoTar WHEN 'Industrial' THEN 9 WHEN 'Comercial' THEN 2 ELSE 1 END END c,h(i,'np',100)<CASE WHEN m=29 THEN 55 WHEN EdoServ<>'Activo' AND m>20 THEN 60 ELSE 2 END np FROM a),
c AS (SELECT *,round((65+c*CASE TpoTar WHEN 'Industrial' THEN 24.6 WHEN 'Comercial' THEN 18.3 ELSE 11.4 END)*(1+0.05*(year(f)-2023))*CASE EsPens WHEN 'S' THEN 0.5 ELSE 1 END,2)::DECIMAL(10,2) ag,CASE WHEN NOT np THEN least(f+h(i,'dp',25),DATE '2025-06-14') END fp FROM b),
d AS (SELECT *,round(ag*0.2,2)::DECIMAL(10,2) dr,(CASE WHEN fp>f+18 THEN round(ag*0.06,2) ELSE 0 END)::DECIMAL(10,2) rc FROM c)
SELECT 880000+row_number() OVER(ORDER BY m,NumCta) FolRec,NumCta,f FecEmi,f+18 FecVenc,c ConsM3,ag ImpAgua,dr ImpDren,rc ImpRecarg,ag+dr+rc ImpTot,fp FecPag,CASE WHEN NOT np THEN ['Ventanilla','Ventanilla','Ventanilla','Banco','Tienda','Tienda','Portal'][h(i,'l',7)+1] END LugPag FROM d ORDER BY 1;
