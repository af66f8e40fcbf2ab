CREATE MACRO h(i,salt,n) AS (hash(salt||'-'||i||'-'||salt)%n)::INT;
CREATE MACRO sk(i,salt,n) AS 1+floor(pow(h(i,salt,10000)/10000.0,1.6)*n)::INT;
CREATE TABLE abl_mvt_dump AS
WITH a AS (SELECT i, DATE '2023-01-04'+(i*892//1650+h(i,'j',4))::INT AS d, sk(i,'c',14) AS c, sk(i,'dr',11) AS dr, sk(i,'o',9) AS o, 18+h(i,'mi',150)+h(i,'m2',4)*h(i,'m3',70) AS mi FROM range(1650) t(i)),
b AS (SELECT *, CASE WHEN h(i,'mix',6)=0 THEN 1+h(i,'l',8) ELSE [1,2,3,4,5,6,1,7,8,3,2,5,4,7][c] END AS l,
 CASE WHEN d>DATE '2025-06-14' THEN 'BKD' WHEN h(i,'s',100)<6 THEN 'CANC' WHEN h(i,'s',100)<8 THEN 'ABORT' ELSE 'COMP' END AS st FROM a WHERE NOT (c=13 AND d>DATE '2024-10-01')),
c AS (SELECT *, round([46,52,95,33,28,70,61,38][l]*(0.75+h(i,'w',900)/1000.0),1) AS wt, round(2.9+h(i,'wd',[90,160,220,190,170,140,110,260][l])/100.0,2) AS wd FROM b),
e AS (SELECT *, round(650+mi*(5.2+wt/22)+h(i,'q',600),0) AS qt FROM c)
SELECT 'AL'||(40100+i) AS MVT_NO, d AS MVT_DT,
 ['Harkness Plant Hire','Norvane Wind Ltd','Gridwell Power','Tamar Yacht Brokers','Oakhaven Lodges','Caldwick Precast','McAteer Quarries','Penrhos Rail Heritage','Stainforth Vessels','Eastmoor Substations','Brae Renewables','Lakeshore Holiday Parks','O''Dowd Marine','Wyvern Steam Trust'][c] AS CUST_NM,
 ['Excavator','Turbine blade','Transformer','Yacht','Park home','Bridge beam','Locomotive','Storage tank'][l] AS LD_DESC,
 ['Goole','Stafford','Avonmouth'][sk(i,'dep',3)] AS DPT,
 ['Hull','Immingham','Sheffield','Southampton','Liverpool','Derby','Newport','Teesport','Plymouth'][o] AS ORIG_TWN,
 ['Carlisle','Leeds','Glasgow','Norwich','Exeter','Aberdeen','Swansea','Lincoln','Oxford','Inverness','Dover','Wrexham'][sk(i,'de',12)] AS DEST_TWN,
 CASE WHEN st='BKD' OR (st='CANC' AND h(i,'nd',2)=0) THEN NULL ELSE ['BRAITHWAITE K','OKAFOR D','PRICE G','NOWAK M','SINGH H','MCLEOD F','TURNBULL S','EVANS R','DOHERTY P','ASKEW L','HOLT J'][dr] END AS DRV_NM,
 CASE WHEN wt>100 THEN 'MODULAR' WHEN l IN (2,6) THEN 'EXTENDER' WHEN h(i,'t',3)=0 THEN 'STEPFRAME' ELSE 'LOWLOADER' END AS TRL_TYP,
 wt::DECIMAL(6,1) AS GRS_WT_T, wd::DECIMAL(4,2) AS WDTH_M, mi AS DIST_MI,
 CASE WHEN wd>4.3 THEN 2+h(i,'e',2) WHEN wd>3.5 THEN 1 ELSE 0 END AS ESC_VEH_N,
 CASE WHEN wd>4.6 OR wt>125 THEN 'Y' ELSE 'N' END AS POL_ESC_FLG,
 qt::DECIMAL(10,2) AS QUOT_GBP,
 (CASE WHEN st IN ('CANC','BKD') THEN NULL WHEN st='ABORT' THEN qt*0.4 WHEN h(i,'x',4)=0 THEN qt*(1.02+h(i,'y',200)/1000.0) ELSE qt END)::DECIMAL(10,2) AS INV_GBP,
 CASE WHEN st<>'COMP' THEN NULL WHEN h(i,'dl',10)<6 THEN 0 ELSE 5+sk(i,'dm',310) END AS DLY_MINS,
 CASE WHEN st='COMP' AND h(i,'dl',10)>=6 THEN ['Roadworks','Site not ready','High winds','Parked cars','Breakdown'][sk(i,'r',5)] END AS DLY_RSN,
 st AS STS_CD,
 CASE WHEN st IN ('CANC','BKD') THEN NULL WHEN h(i,'p',100)<(CASE WHEN d>DATE '2025-04-15' THEN 70 ELSE 4 END) THEN 'N' ELSE 'Y' END AS PD_FLG
FROM e ORDER BY i;
