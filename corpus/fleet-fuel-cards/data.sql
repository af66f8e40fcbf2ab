CREATE MACRO h(i,salt,n) AS (hash(salt||i||'.'||salt)%n)::INT;
CREATE MACRO sk(i,salt,n) AS least(h(i,salt,n),h(i,salt||'2',n+n//2));
CREATE TABLE fuel_transactions AS
WITH a AS (SELECT i, sk(i,'v',24) v, DATE '2023-07-01'+(i*715//2600)::INT d FROM range(2600) t(i)),
b AS (SELECT *, v%5+1 m, (CASE WHEN isodow(d)>5 AND h(i,'we',4)>0 THEN d-2-h(i,'wd',3) ELSE d END)::TIMESTAMP+to_hours(CASE WHEN h(i,'nt',30)=0 THEN (21+h(i,'nh',8))%24 ELSE 5+sk(i,'h',15) END)+to_minutes(h(i,'mi',60)) ts FROM a WHERE NOT(v IN(17,20) AND d>DATE '2025-02-10')),
c AS (SELECT *, CASE WHEN m=4 THEN CASE WHEN h(i,'pf',5)=0 THEN 'Premium 98' ELSE 'Unleaded 91' END WHEN h(i,'pf',9)=0 THEN 'Premium Diesel' ELSE 'Diesel' END f,
 round([75,68,140,48,78][m]*(3500+h(i,'l',6500))/10000.0,2) l FROM b),
e AS (SELECT *, round((1760+h(strftime(ts,'%Y%m'),'mp',260)+h(i,'p',160)+CASE f WHEN 'Premium 98' THEN 170 WHEN 'Premium Diesel' THEN 70 WHEN 'Unleaded 91' THEN -60 ELSE 0 END)/1000.0,3) p FROM c)
SELECT 'T'||(700000+row_number() OVER(ORDER BY ts,i)) AS "Txn Ref", ts AS "Transaction Date/Time", 'FC-'||(4100+v*3) AS "Card No",
 ['BKT','CWL','DHX','EJM','FRN','GPA'][v%6+1]||(104+v*37) AS "Rego",
 ['Toyota HiLux','Toyota HiAce','Isuzu NPR','Kia Cerato','Ford Ranger'][m] AS "Vehicle Model",
 ['Mick Halloran','Tash Brennan','Gurdeep Gill','Dave Kowalski','Jess Nguyen','Wayne Tuckett','Sione Fifita','Narelle Boyd','Brett Sorensen','Ravi Menon','Col McPhee','Deb Marchetti','Troy Lindsay','Amira Haddad','Dave Pearce','Kel Dawson','Bronwyn Ashby','Luis Ortega'][CASE WHEN h(i,'sw',8)=0 THEN h(i,'dr',18) ELSE v%18 END+1] AS "Driver",
 ['Brisbane','Newcastle','Toowoomba','Dubbo'][v%4+1] AS "Depot",
 ['Ampol','BP','Shell','United','7-Eleven'][sk(i,'b',5)+1] AS "Merchant",
 CASE WHEN h(i,'far',12)=0 THEN ['Goondiwindi','Moree','Tamworth'][h(i,'ft',3)+1] ELSE [['Rocklea','Eagle Farm'],['Hexham','Beresfield'],['Dalby','Wilsonton'],['Narromine','Wellington']][v%4+1][sk(i,'s',2)+1] END AS "Site Town",
 f AS "Fuel Type", l::DECIMAL(7,2) AS "Volume (L)", p::DECIMAL(6,3) AS "Pump Price ($/L)", round(l*p,2)::DECIMAL(8,2) AS "Total inc GST ($)", round(l*p/11,2)::DECIMAL(8,2) AS "GST ($)",
 CASE WHEN h(i,'od',100)>=4+v%7 THEN (18000+h(v,'o',90000)+sum(l*100/[10,11,19,7.5,10.5][m]) OVER(PARTITION BY v ORDER BY ts,i))::INT END AS "Odometer (km)"
FROM e ORDER BY 1;
