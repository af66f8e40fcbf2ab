CREATE MACRO h(i,salt,n) AS (hash(salt||i||'.'||salt)%n)::INT;
CREATE MACRO sk(i,salt,n) AS least(h(i,salt,n),h(i,salt||'2',n+n//2));
CREATE TABLE survey_responses AS
WITH a AS (SELECT i, sk(i,'p',7)+1 p, TIMESTAMP '2023-09-01'+to_days((i*653//1900)::INT)+to_hours(6+h(i,'h',18))+to_seconds(h(i,'s',3600)) ts FROM range(1900) t(i)),
b AS (SELECT *, greatest(0,least(10,10-least(sk(i,'q',11),h(i,'q3',9))+[0,1,0,-1,1,0,-2][p])) q FROM a)
SELECT 'R'||(20001+i) AS "Response ID", ts AS "Submitted At",
 ['Goa Beachfront','Jaipur Haveli','Mumbai Airport','Delhi Central','Munnar Hills','Udaipur Lakeside','Goa Old Town'][p] AS "Property",
 ['Family','Business','Couple','Solo','Group'][sk(i,'t',5)+1] AS "Traveller Type",
 ['India','Australia','United Kingdom','UAE','Singapore','Mexico','Brazil'][CASE WHEN h(i,'in',2)=0 THEN 1 ELSE sk(i,'c',7)+1 END] AS "Guest Country",
 ['Email','WhatsApp','QR Code','Kiosk'][sk(i,'ch',4)+1] AS "Survey Channel",
 1+sk(i,'n',8) AS "Nights Stayed",
 greatest(1,least(5,(q+h(i,'a',4))//2)) AS "Cleanliness (1-5)", greatest(1,least(5,(q+1+h(i,'b',4))//2)) AS "Staff (1-5)",
 CASE WHEN h(i,'nf',7)>0 THEN greatest(1,least(5,(q-2+h(i,'f',6))//2)) END AS "Food (1-5)",
 q AS "Likely to Recommend (0-10)",
 CASE WHEN h(i,'rp',100)<12+q*2 THEN 'Y' ELSE 'N' END AS "Repeat Guest (Y/N)",
 CASE WHEN h(i,'cm',10)<4 THEN CASE WHEN q>7 THEN ['Lovely staff, very helpful','Breakfast spread was superb','Great pool for the kids','Beautiful view from the room','Smooth check-in','Good stay but wifi was patchy'][sk(i,'k',6)+1] ELSE ['Wifi kept dropping','AC was noisy all night','Long wait at check-in','Breakfast was cold','Bathroom not clean','Overpriced for what you get','Pool was closed'][sk(i,'k',7)+1] END END AS "Comments",
 CASE WHEN q<7 THEN CASE WHEN h(i,'fu',10)<7 THEN 'Closed' ELSE 'Open' END ELSE 'Not Required' END AS "Follow-up Status"
FROM b ORDER BY 2;
