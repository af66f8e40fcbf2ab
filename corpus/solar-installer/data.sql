CREATE TABLE cust_mst AS SELECT (1001+i)::INTEGER CUST_NO,
['Ashgrove','Ballinure','Corrib','Dunmara','Elmhaven','Fernhill','Glenvara','Hazelmere','Inishowl','Kilbrack','Larchfield','Moyvane','Ó Ceallaigh','Rathlea'][i%14+1]||' '||['Dairy','Farms','Hotel','Joinery','Foods','School','Lodge','Cottage'][i//14+1] CUST_NM,
['Agricultural','Agricultural','Commercial','Commercial','Commercial','Public','Residential','Residential'][i//14+1] CUST_TYP,
['Cork','Cork','Cork','Kerry','Galway','Galway','Clare','Limerick','Tipperary'][(hash(md5(i::VARCHAR || 'c')) % 9)::INTEGER+1] CNTY,
CASE WHEN (hash(md5(i::VARCHAR || 't')) % 8)::INTEGER>0 THEN '020 91'||(10000+(hash(md5(i::VARCHAR || 'n')) % 89999)::INTEGER) END TEL_NO FROM range(112) t(i);
CREATE TABLE itm_mst AS SELECT ITM_CD,ITM_DESC,ITM_CAT,MFR_CTRY,UNIT_CST::DECIMAL(9,2) UNIT_CST,LIST_PRC::DECIMAL(9,2) LIST_PRC FROM (VALUES
('IT01','Mono Panel 410W','Panel','China',82,139),('IT02','Mono Panel 450W','Panel','China',97,165),('IT03','Bifacial Panel 500W','Panel','Germany',148,236),
('IT04','String Inverter 5kW','Inverter','Spain',610,940),('IT05','Hybrid Inverter 8kW','Inverter','Germany',1180,1790),('IT06','Lithium Battery 5kWh','Battery','South Korea',1540,2350),
('IT07','Lithium Battery 10kWh','Battery','South Korea',2870,4190),('IT08','Roof Rail Kit','Mounting','Ireland',54,98),('IT09','Ground Frame','Mounting','Ireland',205,345),
('IT10','EV Charger 7kW','Accessory','Spain',430,760),('IT11','Hot Water Diverter','Accessory','Ireland',260,455),('IT12','Bird Mesh','Accessory','China',38,85),('IT13','Micro Inverter 800W','Inverter','United States',170,275)) t(ITM_CD,ITM_DESC,ITM_CAT,MFR_CTRY,UNIT_CST,LIST_PRC);
CREATE TABLE job_hdr AS WITH s AS (SELECT i,DATE '2023-01-09'+(i*2.46)::INTEGER d,(hash(md5(i::VARCHAR || 'x')) % 14)::INTEGER=0 x,14+(hash(md5(i::VARCHAR || 'l')) % 50)::INTEGER l,(hash(md5(i::VARCHAR || 'h')) % 400)::INTEGER h FROM range(360) t(i)),
u AS (SELECT *,CASE WHEN x THEN 'Cancelled' WHEN d+l>DATE '2025-06-14' THEN 'Open' ELSE 'Completed' END st FROM s)
SELECT 'J'||(5000+i) JOB_NO,1001+(hash(md5(i::VARCHAR || 'c')) % 112)::INTEGER CUST_NO,d ORD_DT,CASE WHEN st='Completed' THEN d+l END INST_DT,st JOB_STAT,
['Declan Furey','Siobhán Mulrane','Marek Wolny','Aoife Tarrant','Colm Devitt'][(hash(md5(i::VARCHAR || 'r')) % 5)::INTEGER+1] CREW_LDR,(3+(hash(md5(i::VARCHAR || 'k')) % 2400)::INTEGER/100)::DECIMAL(6,2) SYS_KWP,
(8+h/10)::DECIMAL(5,1) EST_HRS,CASE WHEN st='Completed' THEN ((8+h/10)*(0.75+(hash(md5(i::VARCHAR || 'a')) % 60)::INTEGER/100))::DECIMAL(5,1) END ACT_HRS,
CASE WHEN (hash(md5(i::VARCHAR || 'g')) % 3)::INTEGER>0 THEN 900+100*(hash(md5(i::VARCHAR || 'y')) % 16)::INTEGER END GRANT_AMT FROM u ORDER BY i;
CREATE TABLE job_ln AS WITH s AS (SELECT i,'J'||(5000+i//4) j,i%4 k,CASE i%4 WHEN 0 THEN 1+(hash(md5(i::VARCHAR || 'a')) % 3)::INTEGER WHEN 1 THEN 4+(hash(md5(i::VARCHAR || 'a')) % 2)::INTEGER WHEN 2 THEN 8+(hash(md5(i::VARCHAR || 'a')) % 2)::INTEGER ELSE [6,7,10,11,12][(hash(md5(i::VARCHAR || 'a')) % 5)::INTEGER+1] END n,(hash(md5(i::VARCHAR || 'd')) % 12)::INTEGER d FROM range(1440) t(i) WHERE i%4<3 OR (hash(md5(i::VARCHAR || 'z')) % 4)::INTEGER>0),
u AS (SELECT *,CASE k WHEN 0 THEN ceil(SYS_KWP*2.2) WHEN 2 THEN ceil(SYS_KWP/3) WHEN 1 THEN ceil(SYS_KWP/12) ELSE 1 END::INTEGER q FROM s JOIN job_hdr ON JOB_NO=j JOIN itm_mst ON ITM_CD='IT'||lpad(n::VARCHAR,2,'0') WHERE JOB_STAT<>'Cancelled')
SELECT JOB_NO,(k+1)::INTEGER LN_NO,ITM_CD,q QTY,(q*LIST_PRC*(1-d/100))::DECIMAL(10,2) NET_AMT FROM u ORDER BY i;
