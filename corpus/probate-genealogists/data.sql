CREATE MACRO h(i,salt,n) AS (hash(salt||'-'||i||'-'||salt)%n)::INT;
CREATE MACRO sk(i,salt,n) AS 1+floor(pow(h(i,salt,10000)/10000.0,1.5)*n)::INT;
CREATE TABLE dim_researcher AS SELECT * FROM (VALUES
(1,'Imogen Thackeray','Senior Genealogist','London',110,DATE '2016-09-05'),(2,'Callum Rennie','Genealogist','Edinburgh',80,DATE '2020-02-17'),
(3,'Priya Raval','Genealogist','London',85,DATE '2021-06-01'),(4,'Siobhán Keane','Senior Genealogist','Belfast',105,DATE '2014-03-10'),
(5,'Tomasz Wieczorek','Genealogist','London',82,DATE '2019-11-04'),(6,'Bethan Probert','Assistant','London',48,DATE '2022-08-22'),
(7,'Alasdair Munro','Partner','Edinburgh',175,DATE '2009-01-12'),(8,'Inés Carrasco','Genealogist','London',88,DATE '2022-01-10'),
(9,'Declan Magee','Assistant','Belfast',45,DATE '2022-10-03'),(10,'Harriet Voss','Partner','London',190,DATE '2007-05-14'),
(11,'Femi Adeyemi','Assistant','Edinburgh',46,DATE '2025-06-09')) t(researcher_key,researcher_name,grade,office,standard_rate,joined_on);
CREATE TABLE dim_activity AS SELECT * FROM (VALUES
(1,'Birth, marriage and death search','Research'),(2,'Census search','Research'),(3,'Family tree drafting','Reporting'),(4,'Heir interview','Heir contact'),
(5,'Parish register visit','Research'),(6,'Letters to heirs','Heir contact'),(7,'Overseas records','Research'),(8,'Will search','Research'),
(9,'Distribution schedule','Reporting'),(10,'File review','Admin'),(11,'DNA kinship check','Research'),(12,'Court attendance','Reporting')) t(activity_key,activity_name,activity_group);
CREATE TABLE dim_estate AS
WITH a AS (SELECT i, DATE '2023-01-03'+(i*6+h(i,'o',5))::INT AS op, sk(i,'in',8) AS k FROM range(146) t(i))
SELECT i+1 AS estate_key, 'EST-'||(2301+i) AS case_ref,
 ['Edith','Norman','Mabel','Cyril','Doreen','Stanley','Winifred','Leonard','Hilda','Ronald','Agnes','Clifford','Olive'][i%13+1]||' '||
 ['Pargeter','Ollerenshaw','Kowalczyk','Tranter','McIlroy','Fothergill','Blenkin','Garrity','Haverstock','Lomax','Quayle','Rudkin','Strachan','Umpleby','Vickery','Wetherall','Yeoman'][i%17+1] AS deceased_name,
 ['Ashby & Crole LLP','Fenwick Marsh Solicitors','Northdale Council','Lorimer Baird','Calder Trust Bank','Eastwold Council','Pugh & Devlin','St Anne''s Hospice'][k] AS instructed_by,
 ['Solicitor','Solicitor','Local authority','Solicitor','Bank','Local authority','Solicitor','Charity'][k] AS client_type,
 ['England','Scotland','Northern Ireland','Wales'][sk(i,'ju',4)] AS jurisdiction,
 CASE WHEN h(i,'nv',11)=0 THEN NULL ELSE (14000+pow(h(i,'v',1000)/1000.0,3)*1100000+h(i,'v2',60000))::INT//100*100 END AS estate_value,
 CASE WHEN h(i,'w',4)=0 THEN 'Y' ELSE 'N' END AS has_will,
 CASE WHEN i>142 OR h(i,'hz',8)=0 THEN 0 ELSE sk(i,'he',27) END AS heirs_found, op AS opened_on,
 CASE WHEN op+200<DATE '2025-05-10' AND h(i,'cl',9)>0 THEN op+150+h(i,'cd',85) END AS closed_on FROM a;
CREATE TABLE fact_time AS
WITH a AS (SELECT estate_key, estate_key*100+j AS i, opened_on+h(estate_key*100+j,'d',148) AS d0 FROM dim_estate, range(45) t(j) WHERE j<6+sk(estate_key,'n',36) AND estate_key<144),
b AS (SELECT *, CASE WHEN isodow(d0)>5 AND h(i,'we',6)>0 THEN d0+2 ELSE d0 END AS d, sk(i,'r',10) AS researcher_key, sk(i,'a',11) AS activity_key, 0.25*(1+sk(i,'h',29)) AS hrs FROM a),
c AS (SELECT *, CASE WHEN activity_key=10 OR h(i,'b',9)=0 THEN 'N' ELSE 'Y' END AS bl FROM b JOIN dim_researcher USING(researcher_key) WHERE d<=DATE '2025-06-13')
SELECT row_number() OVER (ORDER BY d,i) AS entry_id, d AS work_date, estate_key, researcher_key, activity_key, hrs::DECIMAL(5,2) AS hours, bl AS billable,
 (CASE WHEN bl='Y' THEN hrs*standard_rate*(CASE WHEN h(estate_key,'ds',5)=0 THEN 0.9 ELSE 1 END) ELSE 0 END)::DECIMAL(9,2) AS fee_amount,
 (CASE WHEN activity_key=1 THEN 12.5*h(i,'x',7) WHEN activity_key IN (4,5) THEN h(i,'x',14000)/100.0 WHEN activity_key IN (7,11) THEN 60+h(i,'x',32000)/100.0 ELSE 0 END)::DECIMAL(8,2) AS disbursements
FROM c ORDER BY d,i;
