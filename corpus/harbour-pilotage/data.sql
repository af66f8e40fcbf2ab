CREATE MACRO h(i,salt,n) AS (hash(salt||i)%n)::INT;
CREATE MACRO sk(i,salt,n) AS floor(n*pow(h(i,salt,10000)/10000.0,1.5))::INT+1;
CREATE TABLE dim_pilot AS SELECT * FROM (VALUES
(1,'Moira Sinclair','Class 1','Outer Station',2006),(2,'Tom Halcrow','Class 1','Town Quay',2003),(3,'Anders Bjørk','Class 1','Outer Station',2011),
(4,'Priya Raman','Class 2','Town Quay',2016),(5,'Declan Foyle','Class 2','Outer Station',2014),(6,'Ewan Tait','Class 2','Town Quay',2018),
(7,'Sofía Arrieta','Class 3','Town Quay',2021),(8,'Kwame Boateng','Class 3','Outer Station',2022),(9,'Isla Drever','Trainee','Town Quay',2025)) v(pilot_key,pilot_name,licence_class,home_station,year_joined);
CREATE TABLE dim_berth AS SELECT * FROM (VALUES
(1,'Container Quay 1','Northgate',14.5),(2,'Oil Jetty East','Skarra Point',16.2),(3,'Container Quay 2','Northgate',13.8),(4,'Grain Wharf','Old Harbour',12.4),
(5,'Ro-Ro Ramp','Ferry Basin',11.6),(6,'Oil Jetty West','Skarra Point',15.1),(7,'Timber Wharf','Old Harbour',11.9),(8,'Cruise Pier','Ferry Basin',12.1),(9,'Lay-by Berth','Old Harbour',8.5)) v(berth_key,berth_name,terminal,depth_m);
CREATE TABLE dim_agent AS SELECT * FROM (VALUES
(1,'Garrick Marine',30),(2,'Northsound Shipping',45),(3,'Lunde & Co',30),(4,'Tidewell Agencies',60),(5,'Costa Brava Consignaciones',14),(6,'Pellew Port Services',30),(7,'Ardent Freight',45)) v(agent_key,agent_name,payment_terms_days);
CREATE TABLE dim_vessel AS
WITH a AS (SELECT i, [1,2,3,1,4,2,5,3,1,2,6,4][i%12+1] t FROM range(80) r(i)), b AS (SELECT *, [9000,8000,7000,2500,12000,38000][t]+h(i,'g',[42000,52000,28000,7000,20000,50000][t]) gt FROM a)
SELECT i+1 vessel_key, ['Nordic','Baltic','Celtic','Iberian','Polar','Amber','Silver','Western'][i%8+1]||' '||['Tern','Trader','Dawn','Petrel','Spirit','Heron','Crest','Voyager','Fulmar','Star'][i//8+1] vessel_name,
 ['Container','Tanker','Bulk carrier','General cargo','Ro-Ro','Cruise'][t] vessel_type, ['Liberia','Panama','Malta','Norway','Netherlands','United Kingdom','Spain'][sk(i,'f',7)] flag,
 gt gross_tonnage, round(30+sqrt(gt)*0.85+h(i,'l',120)/10.0,1)::DECIMAL(5,1) length_m, CASE WHEN h(i,'yn',15)>0 THEN 1996+h(i,'y',27) END year_built FROM b;
CREATE TABLE fact_pilotage AS
WITH a AS (SELECT i, TIMESTAMP '2023-01-01 00:00:00'+to_minutes((i*1288800//2600+h(i,'t',490))::BIGINT) ts, (sk(i,'v',76)*13)%80+1 vk, h(i,'dl',5)=0 late, h(i,'c',30)=0 canc, CASE WHEN h(i,'sh',11)=0 THEN 'Shift' WHEN h(i,'mv',2)=0 THEN 'Inbound' ELSE 'Outbound' END mv FROM range(2600) r(i))
SELECT 70001+i act_id, ts scheduled_at, vk vessel_key, sk(i,'p',CASE WHEN gross_tonnage>40000 THEN 5 ELSE 8 END) pilot_key,
 CASE vessel_type WHEN 'Container' THEN [1,1,3][h(i,'b',3)+1] WHEN 'Tanker' THEN [2,2,6][h(i,'b',3)+1] WHEN 'Ro-Ro' THEN 5 WHEN 'Cruise' THEN 8 ELSE [4,4,7][h(i,'b',3)+1] END berth_key,
 CASE WHEN h(i,'ax',6)=0 THEN sk(i,'a',6) ELSE sk(vk,'a',6) END agent_key, mv movement,
 round(5+gross_tonnage/22000.0+h(i,'dr',21)/10.0,1)::DECIMAL(4,1) draught_m,
 CASE WHEN canc THEN 0 ELSE least(3,gross_tonnage//22000+h(i,'tg',2)) END tugs_used,
 CASE WHEN NOT canc THEN CASE WHEN mv='Shift' THEN 25 ELSE 60 END+h(i,'du',70)+gross_tonnage//2000 END duration_min,
 CASE WHEN late AND NOT canc THEN 5+sk(i,'dm',260) ELSE 0 END delay_min,
 CASE WHEN late AND NOT canc THEN ['Berth occupied','Fog','High wind','Waiting for tug','Vessel not ready','Pilot late'][sk(i,'dr2',6)] END delay_reason,
 CASE WHEN canc THEN 0 ELSE round((380+gross_tonnage*0.028+h(i,'fe',9000)/100.0)*CASE WHEN mv='Shift' THEN 0.55 ELSE 1 END*(1+0.045*(year(ts)-2023)),2) END::DECIMAL(9,2) fee_gbp,
 CASE WHEN canc THEN 'Y' ELSE 'N' END cancelled
FROM a JOIN dim_vessel ON vk=vessel_key ORDER BY i;
