CREATE TABLE clubs AS SELECT * FROM (VALUES
(1,'Ironleaf Downtown','Denver','Colorado',DATE '2018-04-02',18500),(2,'Ironleaf Foothills','Boulder','Colorado',DATE '2019-09-16',12200),
(3,'Ironleaf Riverside','Austin','Texas',DATE '2020-02-03',21000),(4,'Ironleaf Eastgate','Austin','Texas',DATE '2021-06-07',9800),
(5,'Ironleaf Mesa Vista','Santa Fe','New Mexico',DATE '2022-01-10',8400),(6,'Ironleaf Canyon','Tucson','Arizona',DATE '2022-08-22',15300),
(7,'Ironleaf Lakeshore','Dallas','Texas',DATE '2025-06-09',16700)) t(club_id,club_name,city,state,opened_on,floor_sqft);
CREATE TABLE plans AS SELECT * FROM (VALUES (1,'Basic',29.00),(2,'Plus',49.00),(3,'Premium',79.00),(4,'Student',22.00),(5,'Family',109.00),(6,'Corporate',41.00)) t(plan_id,plan_name,monthly_fee);
CREATE TABLE members AS SELECT i+1 AS member_id,
 ['Nora','Caleb','Inés','Theo','Maya','Andrés','Priya','Owen','Zoë','Marcus','Lena','Hugo','Tessa','Jonah','Renée','Felix','Dana','Ravi','Carla','Wes'][1+i%20]||' '||['Halloway','Brandvold','Quiñones','Okafor','Tillery','Marchetti','Lindqvist','Peñalosa','Ashgrove','Nakagawa','Dunmore'][1+i%11] AS full_name,
 CASE WHEN i%2=0 THEN 'F' ELSE 'M' END AS gender, (19+hash('age'||i)%53)::INT AS age,
 CASE WHEN hash('em'||i)%11=0 THEN NULL ELSE 'member'||(100+i)||['@postbox.example','@quickmail.example'][1+(hash('dm'||i)%2)::INT] END AS email,
 [1,1,1,2,2,3,3,3,3,4,5,6,6][1+(hash('cl'||i)%13)::INT] AS home_club_id, [1,1,1,1,2,2,2,3,3,4,5][1+(hash('pl'||i)%11)::INT] AS plan_id,
 DATE '2022-09-01'+(hash('jo'||i)%1000)::INT AS joined_on,
 CASE WHEN hash('ca'||i)%4=0 AND joined_on<DATE '2024-11-01' THEN DATE '2024-12-01'+(hash('cd'||i)%195)::INT END AS cancelled_on,
 CASE WHEN cancelled_on IS NOT NULL THEN 'Cancelled' WHEN hash('fr'||i)%13=0 THEN 'Frozen' ELSE 'Active' END AS status
FROM range(210) t(i);
CREATE TABLE classes AS SELECT * FROM (VALUES
(1,'Power Yoga','Mind & Body','Selma Voight',60),(2,'Yin Yoga','Mind & Body','Selma Voight',75),(3,'Mat Pilates','Mind & Body','Joaquín Arbeloa',50),
(4,'Spin Express','Cardio','Darnell Whitcombe',30),(5,'Spin Endurance','Cardio','Kirsten Aldous',60),(6,'Boxing Basics','Combat','Darnell Whitcombe',45),
(7,'Kettlebell Circuit','Strength','Bex Tanneman',40),(8,'Barbell Club','Strength','Bex Tanneman',55),(9,'Aqua Fit','Cardio','Joaquín Arbeloa',45),(10,'Tai Chi','Mind & Body','Mei Rosendahl',65)) t(class_id,class_name,category,instructor,duration_min);
CREATE TABLE bookings AS WITH r AS (SELECT i,1+floor(196*pow((hash('m'||i)%10000)/10000.0,1.35))::INT AS member_id FROM range(1700) t(i)),
 s AS (SELECT r.*,home_club_id,greatest(joined_on,DATE '2024-01-02') a,coalesce(cancelled_on,DATE '2025-06-14') b FROM r JOIN members USING(member_id))
SELECT 5001+i AS booking_id, member_id, [1,1,1,2,3,3,4,4,4,4,5,5,6,6,7,7,8,9][1+(hash('k'||i)%18)::INT] AS class_id,
 CASE WHEN hash('x'||i)%7=0 THEN 1+(hash('y'||i)%6)::INT ELSE home_club_id END AS club_id, a+(hash('dt'||i)%(b-a+1)::UBIGINT)::INT AS class_date,
 CASE WHEN hash('o'||i)%100<78 THEN 'Attended' WHEN hash('o'||i)%100<91 THEN 'No-show' ELSE 'Late cancel' END AS outcome,
 ([0,6,8,10,12.5,15][1+(hash('f'||i)%6)::INT])::DECIMAL(6,2) AS fee_paid,
 CASE WHEN outcome='Attended' AND hash('r'||i)%4>0 THEN [1,2,3,3,4,4,4,5,5,5][1+(hash('rr'||i)%10)::INT] END AS rating
FROM s ORDER BY i;
